import { standingOf, summaryParts, type SummaryPart } from '../../analysis/standing.ts';
import { InputError } from '../../base/input-error.ts';
import { code, say } from '../../base/message.ts';
import type { Agent } from '../../crawlers/crawler.ts';
import { crawlersFor, isUsageToken } from '../../crawlers/purposes.ts';
import { otherRobots } from '../../crawlers/resolve.ts';
import { parse, type Robots } from '../../robots/parse.ts';
import { setAccess } from '../access.ts';
import { ignoringStar } from '../audiences.ts';
import { setPath } from '../path.ts';
import type { PathTarget } from '../path-target.ts';
import { readTargets } from '../read-targets.ts';
import { Revision } from '../revision.ts';
import { addSitemap, withSitemapsOf } from '../sitemaps.ts';
import { insertBefore } from '../text-edit.ts';
import type { Host } from './hosts.ts';

/** What a site's owner wants, in their own terms. */
export interface Answers {
  readonly host: Host;
  /** Whom to keep off the whole site. */
  readonly blocked: readonly SummaryPart[];
  /** What to keep every crawler out of. */
  readonly folders: readonly PathTarget[];
  /** The site's origin, if known. */
  readonly site: string | null;
  /** The site's file so far. */
  readonly earlier?: Robots;
}

/** Reads the answer about folders, which may be none. A page's address is taken for that page. */
export function readFolders(typed: string, site: string | null): PathTarget[] {
  const items = typed
    .replaceAll('\\', '/')
    .split(/[,;\n]| and /)
    .map((item) => item.trim().replace(/^["'“‘]|["'”’]$/g, ''))
    .filter(Boolean);
  const unclear = items.find((item) => /^[^/:]+ /.test(item));
  if (unclear) {
    throw new InputError(
      say`Is ${code(unclear)} one folder or more? Put commas between folders, or write ${code(`/${unclear}`)} for one.`,
    );
  }
  const folders = items.length > 0 ? readTargets('folder', items.join(', '), site) : [];
  if (folders.some(({ value }) => value.includes('*')))
    throw new InputError('A folder has no `*` in its name. For a kind of file, use Block or allow a path afterwards.');
  if (folders.some(({ value }) => value === '/'))
    throw new InputError('That is the whole site. Name a folder in it, such as `/private/`.');
  return folders;
}

/** A finished file, in which a comment says what each group is for. */
export function fileFor(answers: Answers): string {
  const { host, blocked, folders, site, earlier } = answers;
  const revision = new Revision(parse(startingText(answers)));
  if (folders.length > 0)
    revision.apply(setPath(revision.robots, { targets: folders, allowed: false, agent: 'all' }).edits);
  for (const { title, purposes } of blocked) {
    const crawlers = purposes.flatMap(crawlersFor);
    revision.apply(setAccess(revision.robots, crawlers, 'block').edits);
    explainGroup(revision, crawlers[0]!, `${title}: keep off the whole site`);
    for (const name of crawlers.filter(isUsageToken))
      explainGroup(revision, name, 'The same wish, under a name that is proposed for all of them at once');
  }
  // One that follows a blocked search engine's rules would be blocked with it, against the answer for its own kind.
  const allowed = summaryParts.filter((part) => !blocked.includes(part)).flatMap(({ crawlers }) => crawlers);
  const caught = standingOf(revision.robots, allowed).agents.blocked;
  if (caught.length > 0) revision.apply(setAccess(revision.robots, caught, 'site').edits);
  if (site && host.template?.sitemap) revision.apply(addSitemap(revision.robots, site + host.template.sitemap).edits);
  if (host.addsTo) return `${host.addsTo}\n\n${revision.text}`;
  return earlier ? withSitemapsOf(earlier, revision.robots) : revision.text;
}

/** The platform's rules, and the groups that the folders will go into. */
function startingText({ host: { template, addsTo }, folders }: Answers): string {
  const hasFolders = folders.length > 0;
  const named = ignoringStar.map(({ token }) => `User-agent: ${token}`);
  if (template && 'lines' in template) {
    // They get a group of their own, since the platform's rules could block a page that an ad leads to.
    const ads = ['', "# Google's ad and API crawlers obey only if they are named", ...named, 'Disallow:'];
    return [...template.lines(otherRobots), ...(hasFolders ? ads : []), ''].join('\n');
  }
  if (!hasFolders)
    return addsTo ? '' : '# Any crawler that is not named here may read every page\nUser-agent: *\nDisallow:\n';
  const about = "# All crawlers: keep out of these folders\n# Google's ad and API crawlers obey only if they are named";
  return [about, 'User-agent: *', ...named, 'Disallow:', ''].join('\n');
}

function explainGroup(revision: Revision, member: Agent, comment: string): void {
  const [group] = revision.robots.policyFor(member).groups;
  revision.apply([insertBefore(revision.text, group!.agents[0]!, [`# ${comment}`])]);
}
