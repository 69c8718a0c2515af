import { resolveAgent } from '../crawlers/resolve.ts';
import type { CheckedEdit } from '../edit/attempt.ts';
import { setPath } from '../edit/path.ts';
import type { Robots } from '../robots/parse.ts';
import { requestPath } from '../url/request-path.ts';
import { covers, robotsAddress } from '../url/coverage.ts';
import { readTypedUrl } from '../url/typed.ts';
import { code } from '../base/wording.ts';
import type { Engine } from './engines.ts';
import type { Outcome } from './outcome.ts';

const NOT_HTML = /\.(?:pdf|docx?|xlsx?|pptx?|txt|csv|xml|json|zip|jpe?g|png|gif|svg|webp|avif|mp[34]|webm)$/i;

/** An engine that robots.txt keeps from fetching the page, and so from seeing its tags and headers. */
export interface Unseen {
  readonly engine: Engine;
  readonly line: number;
  /** The rules would have taken the page out of its results: the mistake `blocks-noindex`. */
  readonly hidesNoindex: boolean;
}

/** Why the robots.txt of `site` has no say about a typed URL, or null if it has. */
export function whyUnchecked(url: string, site: string | null): string | null {
  if (url.trim() === '') return 'Optional. It checks that robots.txt lets crawlers reach the tag.';
  const read = readTypedUrl(url.trim());
  if ('problem' in read) return read.problem;
  if (covers(site, read.origin)) return null;
  return `Not covered by this file. The page follows ${code(robotsAddress(read.origin))}.`;
}

export function unseenBy(outcomes: readonly Outcome[], robots: Robots, url: string): Unseen[] {
  return outcomes.flatMap(({ engine, listed }) => {
    const { allowed, line } = robots.check(url, engine.crawler);
    return allowed || line === null ? [] : [{ engine, line, hidesNoindex: listed.tone === 'closed' }];
  });
}

/** Allows the URL in the group that blocks the engine, so that crawlers with other groups stay as they are. */
export function letSee(robots: Robots, url: string, { crawler }: Engine): CheckedEdit {
  const group = robots.policy(crawler).via ?? crawler;
  // Where only the engine's own dialect reads the group as a block, the engine needs a group of its own.
  const agent = resolveAgent(robots.check(url, group).allowed ? crawler : group);
  return setPath(robots, { target: { kind: 'page', value: requestPath(url) }, allowed: true, agent });
}

/** The ending of a file that is not HTML, and so has nowhere to hold a tag: the check `meta-non-html`. */
export function nonHtmlEnding(url: string): string | undefined {
  return NOT_HTML.exec(requestPath(url).split('?', 1).join(''))?.[0];
}
