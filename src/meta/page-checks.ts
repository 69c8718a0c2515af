import { code, say, type Message } from '../base/message.ts';
import { resolveAgent } from '../crawlers/resolve.ts';
import type { CheckedEdit } from '../edit/attempt.ts';
import { setPath } from '../edit/path.ts';
import type { Robots } from '../robots/parse.ts';
import { covers } from '../url/coverage.ts';
import { URL_PROBLEMS } from '../url/known-url.ts';
import { pathAsUrl } from '../url/request-path.ts';
import { robotsAddress } from '../url/site.ts';
import { readTypedUrl } from '../url/typed.ts';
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

/** The path of a typed page, or why the robots.txt of `site` has no say about it. */
export function pathToCheck(typed: string, site: string | null): { readonly path: string } | { readonly why: Message } {
  if (typed.trim() === '') return { why: 'Optional. It checks that robots.txt lets crawlers reach the tag.' };
  const url = readTypedUrl(typed, site);
  if ('problem' in url) return { why: URL_PROBLEMS[url.problem] };
  if (covers(site, url.origin)) return { path: url.path };
  return { why: say`Not covered by this file. The page follows ${code(robotsAddress(url.origin))}.` };
}

export function unseenBy(outcomes: readonly Outcome[], robots: Robots, path: string): Unseen[] {
  return outcomes.flatMap(({ engine, listed }) => {
    const { allowed, line } = robots.check(pathAsUrl(path), engine.crawler);
    return allowed || line === null ? [] : [{ engine, line, hidesNoindex: listed.tone === 'closed' }];
  });
}

/** Allows the URL in the group that blocks the engine, so that crawlers with other groups stay as they are. */
export function letSee(robots: Robots, path: string, { crawler }: Engine): CheckedEdit {
  const group = robots.policy(crawler).via ?? crawler;
  // Where only the engine's own dialect reads the group as a block, the engine needs a group of its own.
  const agent = resolveAgent(robots.check(pathAsUrl(path), group).allowed ? crawler : group);
  return setPath(robots, { targets: [{ kind: 'page', value: path }], allowed: true, agent });
}

/** The ending of a file that is not HTML, and so has nowhere to hold a tag: the check `meta-non-html`. */
export function nonHtmlEnding(typed: string): string | undefined {
  const url = readTypedUrl(typed);
  return 'path' in url ? NOT_HTML.exec(url.path.split('?', 1).join(''))?.[0] : undefined;
}
