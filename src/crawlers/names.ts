import { listOf, shorten } from '../base/wording.ts';
import type { Agent } from './crawler.ts';

/** A crawler's name on its own, or as the subject of a sentence. */
export function displayName({ token }: Agent): string {
  return token === '*' ? 'Other robots' : token;
}

/** A crawler's name in the middle of a sentence. */
export function nameOf({ token }: Agent): string {
  return token === '*' ? 'other robots' : shorten(token, 40) || 'any crawler';
}

export function namesOf(agents: readonly Agent[], most?: number): string {
  return listOf(agents.map(nameOf), most);
}

/** Crawlers as the subject of a sentence. */
export function subjectOf(agents: Agent | readonly Agent[], most?: number): string {
  return listOf(
    [agents].flat().map((agent, index) => (index === 0 && agent.token === '*' ? displayName(agent) : nameOf(agent))),
    most,
  );
}
