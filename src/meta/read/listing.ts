import type { Agent } from '../../crawlers/crawler.ts';
import { unpackTags } from '../../formats/page-tags.ts';
import { isGone, isRedirect, type KnownUrl } from '../../url/known-url.ts';
import { engineFor, type Engine } from '../engines.ts';
import { inForce } from '../in-force.ts';
import { hasExpired, type RobotRule } from '../rules.ts';
import { readPageTags } from './tags.ts';

/** Why a page that may be crawled cannot be listed in search, in a few words that stand beside it. */
export const OBSTACLES = {
  missing: 'missing',
  fails: 'error status',
  silent: 'no answer',
  redirected: 'redirected',
  'noindex-header': 'noindex header',
  'noindex-tag': 'noindex tag',
  noindex: 'noindex',
  expired: 'expired',
  canonical: 'canonical elsewhere',
} as const;

export type Obstacle = keyof typeof OBSTACLES;

/** Where the `noindex` stands that an engine obeys, among tags as `packTags` gives them. With both, the header. */
export function placeOfNoindex(tags: string, engine: Engine): KnownUrl['noindexIn'] {
  return placeAmong(readPageTags(unpackTags(tags)).rules, engine);
}

function placeAmong(rules: readonly RobotRule[], engine: Engine): KnownUrl['noindexIn'] {
  const isAmong = (some: typeof rules): boolean => inForce(some, engine).values.has('noindex');
  if (!isAmong(rules)) return undefined;
  return isAmong(rules.filter(({ via }) => via === 'header')) ? 'header' : 'tag';
}

function obstacleIn(tags: string, engine: Engine): Obstacle | undefined {
  const { rules } = readPageTags(unpackTags(tags));
  const place = placeAmong(rules, engine);
  if (place) return `noindex-${place}`;
  return hasExpired(inForce(rules, engine).values) ? 'expired' : undefined;
}

/** Tells the first thing that this crawler meets at a page and that keeps it from being listed, robots.txt aside. */
export function obstacleFinder(agent: Agent): (url: KnownUrl) => Obstacle | undefined {
  const engine = engineFor(agent);
  // Most pages of a site say the same.
  const byTags = new Map<string, Obstacle | undefined>();
  return (url) => {
    const { isCrawled, status = 200, tags } = url;
    // A log's status tells only of one request, perhaps long ago.
    if (!isCrawled) return undefined;
    if (url.hasFailed) return 'silent';
    if (status >= 400) return isGone(url) ? 'missing' : 'fails';
    if (isRedirect(url)) return 'redirected';
    if (tags !== undefined && !byTags.has(tags)) byTags.set(tags, obstacleIn(tags, engine));
    const obstacle = tags === undefined ? url.noindexIn && (`noindex-${url.noindexIn}` as const) : byTags.get(tags);
    if (obstacle) return obstacle;
    if (url.noindex && !url.noindexIn) return 'noindex';
    return url.canonical === undefined ? undefined : 'canonical';
  };
}
