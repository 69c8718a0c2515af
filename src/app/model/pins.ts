import { resolveAgent } from '../../crawlers/resolve.ts';
import type { Expectation } from '../../analysis/expectations.ts';
import { requestPath } from '../../url/request-path.ts';
import { updateDraft, useStore } from './store.ts';

/** Two expectations with the same subject speak of one verdict. */
export function subjectOf({ agent, url }: Omit<Expectation, 'allowed'>): string {
  return `${resolveAgent(agent).token.toLowerCase()} ${requestPath(url)}`;
}

/** Adds expectations, each in place of any earlier one with its subject. */
export function pinExpectations(added: readonly Expectation[]): void {
  const all = [...useStore.getState().draft.expectations, ...added];
  updateDraft({ expectations: [...new Map(all.map((expectation) => [subjectOf(expectation), expectation])).values()] });
}
