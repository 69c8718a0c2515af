import { findCrawler } from './catalogue/index.ts';

const OWN_SOFTWARE = /^(?:WordPress|Jetpack.*|Apache|ELB-HealthChecker|GoogleHC|kube-probe)$/i;

/** Whether a robot's name is one under which a site calls itself, or its host checks that it is up. */
export function mayBeOwnSoftware(name: string): boolean {
  return OWN_SOFTWARE.test(name);
}

/**
 * Whether a server rule may be offered against a name from a log. A "search engine" that breaks the rules is as a rule an
 * impostor, and the server would refuse the real one too. To block `*` in the file would shut out everyone.
 */
export function mayBeTurnedAway(name: string): boolean {
  return name !== '*' && findCrawler(name)?.purpose !== 'search';
}
