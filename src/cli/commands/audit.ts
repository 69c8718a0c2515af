import { join } from 'node:path';
import { InputError } from '../../base/input-error.ts';
import { code, say, sayAll, sayEither } from '../../base/message.ts';
import { backingOff } from '../../fetch/site/back-off.ts';
import { builtInside } from '../../fetch/site/built-inside.ts';
import { describeReading, whyNoPages } from '../../fetch/site/describe-reading.ts';
import { folderSite } from '../../fetch/site/folder-site.ts';
import { liveSite } from '../../fetch/site/live-site.ts';
import { readSite, type SiteReading } from '../../fetch/site/read-site.ts';
import type { Site } from '../../fetch/site/site.ts';
import { parse } from '../../robots/parse.ts';
import { requestPath } from '../../url/request-path.ts';
import { readAddress } from '../../url/site.ts';
import { openFolder } from '../disk-folder.ts';
import { explained, isAddress } from '../files.ts';
import { fails, problemLines, plainProblems, type ReportOptions } from '../problem-report.ts';
import { fetchRobots, inputOf, readRobots, type RobotsInput } from '../robots-input.ts';
import { note, printLines, progress } from '../terminal.ts';

export interface AuditOptions extends ReportOptions {
  readonly site?: string;
  readonly maxPages?: number;
  readonly includeBlocked?: boolean;
}

interface Subject {
  readonly site: Site;
  readonly input: RobotsInput;
  readonly start?: string;
}

export async function audit(argument: string, options: AuditOptions): Promise<boolean> {
  if (options.site !== undefined) readAddress(options.site);
  const { site, input, start } = await (isAddress(argument) ? openLive : openBuilt)(argument, options);
  const { maxPages, includeBlocked } = options;
  const reading = await readSite(site, input.robots, {
    maxPages,
    includeBlocked,
    start,
    onProgress: (step, done, total) => progress(`Reading ${step}: ${done} of ${total}…`),
  });
  for (const remark of describeReading(reading)) note(remark);
  for (const hint of hintsFor(reading, options)) note(hint);

  const { encoding, text } = input.file;
  const robots = encoding === 'utf-8' ? input.robots : parse(text);
  const context = { urls: [reading.urls], siteFacts: reading, site: site.origin || null, encoding, namesUrls: true };
  const fileOf = (address: string): string => {
    const name = site.files?.at(requestPath(address));
    return name === undefined ? address : join(argument, name);
  };
  const problems = plainProblems(robots, context, input.name, fileOf);
  const refusal = whyNoPages(reading);
  if (refusal && site.previewOrigin && site.home !== '/')
    note(say`If the preview serves the site under ${code(site.home)}, audit ${code(site.previewOrigin + site.home)}.`);
  // A run that checked no page must not pass.
  if (refusal && !fails(problems, options)) throw new InputError(refusal);
  await printLines(problemLines(problems, robots, options));
  return fails(problems, options);
}

function hintsFor(
  { origin, isFolder, sitemaps, left, blocked, wasTurnedAway }: SiteReading,
  { site }: AuditOptions,
): string[] {
  const isGuessed = isFolder && sitemaps.length > 0 && sitemaps.every(({ fault }) => fault);
  const isInDoubt = origin === '' || isGuessed || sitemaps.some(({ isElsewhere }) => isElsewhere);
  return [
    left > 0 && !wasTurnedAway && 'Raise --max-pages to check the rest.',
    blocked > 0 && 'Give --include-blocked to fetch blocked URLs too.',
    site === undefined && isInDoubt && 'Give --site if the site is built for another address.',
  ].filter((hint) => hint !== false);
}

async function openBuilt(path: string, { site }: AuditOptions): Promise<Subject> {
  const folder = await explained(`Cannot read ${path}`, () => openFolder(path));
  const inside = builtInside(folder.names)?.map((name) => code(join(path, name)));
  if (inside) {
    const advice = say`${code(path)} looks like a project, not the built site. Audit ${sayEither(inside)}.`;
    // Without that file it may be a host's root, with a site in each folder.
    if (folder.names.has('package.json')) throw new InputError(advice);
    note(advice);
  }
  const name = join(path, 'robots.txt');
  const hasRobots = folder.names.has('robots.txt');
  const input = hasRobots ? await readRobots(name) : inputOf(name, new Uint8Array());
  const built = await folderSite(folder, input.robots, site);
  // A failed build must not pass for a sound site.
  if (built.files?.pages.length === 0)
    throw new InputError(`${path} has no HTML pages. Give the folder that the site is built into.`);
  if (!hasRobots) note(`${path} has no robots.txt, so crawlers may fetch every page.`);
  if (folder.leftOut.length > 0)
    note(
      say`Did not follow ${sayAll(folder.leftOut.map(code))}: a symbolic link must lead to something in the folder.`,
    );
  return { site: built, input };
}

async function openLive(address: string, { site }: AuditOptions): Promise<Subject> {
  const { createFetcher } = await import('../fetch.ts');
  const fetchPage = backingOff(createFetcher());
  const { isPublic, ...input } = await fetchRobots(address, fetchPage);
  const start = requestPath(readAddress(address).href);
  const live = liveSite(address, fetchPage, { site, publicOnly: isPublic });
  return { site: live, input, start: start === '/robots.txt' ? undefined : start };
}
