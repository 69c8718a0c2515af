import type { Agent } from './crawler.ts';
import { listOf, shorten } from '../base/wording.ts';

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
  return namesOf([agents].flat(), most).replace(/^other /, 'Other ');
}
