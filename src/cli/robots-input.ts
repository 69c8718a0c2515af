import { InputError } from '../base/input-error.ts';
import { code, say, sayEither, sentences } from '../base/message.ts';
import { shorten } from '../base/wording.ts';
import { crawlersKnownAs, findCrawler } from '../crawlers/catalogue/index.ts';
import { readAgent } from '../crawlers/resolve.ts';
import type { Fetcher } from '../fetch/fetching.ts';
import { CHUNK_BYTES } from '../formats/chunks.ts';
import { parseBytes, readRobotsFile, withLineFeeds, type RobotsFile } from '../robots/file.ts';
import { sourceCodeIn, templateSyntaxIn } from '../robots/foreign-syntax.ts';
import type { Robots } from '../robots/parse.ts';
import { hasScheme, isAddress, nameOf, readSmallFile } from './files.ts';
import { note } from './terminal.ts';

const MOST_SUGGESTED = 4;

export interface RobotsInput {
  readonly name: string;
  readonly file: RobotsFile;
  /** The file as crawlers read it. */
  readonly robots: Robots;
  /** The origin that it was fetched for. */
  readonly site: string | null;
  /** A log, a sitemap or an export was given in its place. */
  readonly isList?: boolean;
}

/** Reads a FILE argument: a path, `-` or a site's address. */
export async function readRobots(argument: string): Promise<RobotsInput> {
  if (isAddress(argument)) return fetchRobots(argument, (await import('./fetch.ts')).createFetcher());
  const input = await readSmallFile(argument, (bytes) => inputOf(nameOf(argument), bytes));
  if (sourceCodeIn(input.robots)) {
    throw new InputError(`${input.name} is source code, not a robots.txt. Check the built file, or the live site.`);
  }
  const kind = await listIn(input);
  if (kind) {
    note(`robotsmith: ${input.name} is ${kind}, not a robots.txt, so it blocks nothing. Give the robots.txt first.`);
    // No rules were checked, so the run must not pass.
    process.exitCode = 2;
    return { ...input, isList: true };
  }
  return input;
}

/** The same for a command that gives verdicts, which says so where they are not what the text seems to say. */
export async function readForVerdicts(argument: string, agents: readonly string[]): Promise<RobotsInput> {
  const input = await readRobots(argument);
  if (input.isList) return input;
  const { name, file, robots } = input;
  if (file.encoding === 'windows-1252') {
    note(`${name} is not UTF-8, so its accented letters do not match those in URLs. Save it as UTF-8.`);
  } else if (file.encoding !== 'utf-8') {
    note(`${name} is saved as UTF-16, which crawlers cannot read: they find no rules in it. Save it as UTF-8.`);
  }
  const template = !input.site && templateSyntaxIn(robots);
  if (template)
    note(`${name} ${template.mayBeLiteral ? 'may be' : 'is'} a template, so the built file may give other verdicts.`);
  else if (!input.site && !file.encoding.startsWith('utf-16') && isOtherKindOfFile(robots))
    note(`${name} does not look like a robots.txt: it has no User-agent line, so it blocks nothing.`);
  if (robots.readEnd < robots.text.length) note(`Crawlers stop reading ${name} at line ${robots.readLines.length}.`);
  for (const agent of new Set(agents)) {
    if (!readAgent(agent))
      note(say`${code(agent)} is a browser, not a crawler, so it gets the verdicts of any other robot.`);
    const { token } = robots.policy(agent).agent;
    if (token === '*' || findCrawler(token) || robots.policy(agent).via === token) continue;
    const meant = crawlersKnownAs(token).map((crawler) => code(crawler.token));
    note(
      sentences(
        say`${code(token)} is not a known crawler and ${name} does not name it, so it counts as any other robot.`,
        meant.length > 0 && say`Did you mean ${sayEither(meant.slice(0, MOST_SUGGESTED))}?`,
      ),
    );
  }
  return input;
}

/** Such as a log or an export given in the place of FILE, which would allow every URL. */
function isOtherKindOfFile({ readLines }: Robots): boolean {
  return (
    !readLines.some(({ lenientField }) => lenientField === 'User-agent') &&
    readLines.some(({ kind, lenientField }) => kind !== 'blank' && kind !== 'comment' && !lenientField)
  );
}

async function listIn({ file, robots }: RobotsInput): Promise<string | null> {
  if (!isOtherKindOfFile(robots) || robots.readLines.some(({ field }) => field)) return null;
  const { kindOfList } = await import('../formats/kind-of-list.ts');
  return kindOfList(withLineFeeds(file.text.slice(0, CHUNK_BYTES)));
}

/** "line 2: Disallow: /cart". */
export function decidedBy(robots: Robots, line: number | null): string {
  return line === null ? 'no rule' : `line ${line}: ${ruleOn(robots, line)}`;
}

export function ruleOn(robots: Robots, line: number): string {
  const { key, value } = robots.readLines[line - 1]!;
  return shorten(`${key}: ${value}`, 200);
}

export function inputOf(name: string, bytes: Uint8Array, site: string | null = null): RobotsInput {
  const file = readRobotsFile(bytes);
  return { name, file, robots: parseBytes(bytes), site };
}

/** Also tells whether a public address had a part in the answer. */
export async function fetchRobots(address: string, fetchPage: Fetcher): Promise<RobotsInput & { isPublic: boolean }> {
  const [{ loadRobots }, { describeAnswer }, { robotsAddress }] = await Promise.all([
    import('../fetch/load-robots.ts'),
    import('../fetch/describe-answer.ts'),
    import('../url/site.ts'),
  ]);
  const site = await loadRobots(address, fetchPage);
  const { summary, notes } = describeAnswer(site);
  const url = robotsAddress(site.origin);
  const report = sentences(`${url}:`, summary, ...notes);
  if (site.kind === 'failed') {
    throw new InputError(
      hasScheme(address) ? report : say`There is no file ${address}, so it was tried as a site. ${report}`,
    );
  }
  note(report);
  return { ...inputOf(url, site.content?.bytes ?? new Uint8Array(), site.origin), isPublic: site.isPublic };
}
