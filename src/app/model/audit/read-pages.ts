import { InputError } from '../../../base/input-error.ts';
import { MAX_ROBOTS_BYTES } from '../../../base/limits.ts';
import { code, say, sayEither, sentences, type Message } from '../../../base/message.ts';
import { describeAnswer } from '../../../fetch/describe-answer.ts';
import type { Fetcher } from '../../../fetch/fetching.ts';
import { loadRobots } from '../../../fetch/load-robots.ts';
import { backingOff } from '../../../fetch/site/back-off.ts';
import { builtInside } from '../../../fetch/site/built-inside.ts';
import { whyNoPages } from '../../../fetch/site/describe-reading.ts';
import { folderSite } from '../../../fetch/site/folder-site.ts';
import type { Folder } from '../../../fetch/site/folder.ts';
import { liveSite } from '../../../fetch/site/live-site.ts';
import { readSite, type ReadOptions, type SiteReading } from '../../../fetch/site/read-site.ts';
import type { Site } from '../../../fetch/site/site.ts';
import { parseBytes, readRobotsFile, type RobotsFile } from '../../../robots/file.ts';
import { parse, type Robots } from '../../../robots/parse.ts';
import type { Run } from '../jobs/job.ts';
import { bytesOf } from '../lists/file-bytes.ts';

export interface LiveChoices extends Pick<ReadOptions, 'maxPages' | 'includeBlocked'> {
  /** A server that answers in the site's place. */
  readonly preview?: string;
}

export interface LiveRequest extends LiveChoices, Pick<ReadOptions, 'start'> {
  readonly site: string;
}

export interface FolderRequest {
  readonly site: string | null;
  readonly folder: string;
  readonly names: Folder['names'];
}

/** Gives a file of the chosen folder. */
export type FileFinder = (name: string) => Promise<Blob>;

export type PagesRequest = (LiveRequest | FolderRequest) & Pick<ReadOptions, 'moreSitemaps'>;

export interface PagesRead {
  readonly reading: SiteReading;
  /** The robots.txt that was found with the pages, if any. */
  readonly robots: RobotsFile | null;
}

/** A refusal is a value, as an error would lose its wording on the way out of a worker. */
export type PagesAnswer = PagesRead | { readonly refusal: Message };

interface OpenedSite {
  readonly site: Site;
  /** As crawlers read it. It alone decides which pages are fetched. */
  readonly rules: Robots;
  readonly robots: RobotsFile | null;
}

export async function readPages(
  request: PagesRequest,
  { fetchPage, fileNamed }: { readonly fetchPage: Fetcher; readonly fileNamed: FileFinder },
  { report, signal }: Pick<Run, 'report'> & Partial<Run>,
): Promise<PagesAnswer> {
  try {
    const { site, rules, robots } = await ('folder' in request
      ? openBuilt(request, fileNamed)
      : openLive(request, fetchPage));
    const reading = await readSite(site, rules, {
      ...request,
      signal,
      onProgress: (step, done, total) => report(step === 'pages' ? { done, total } : {}),
    });
    const refusal = whyNoPages(reading);
    return refusal ? { refusal } : { reading, robots };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.wording };
    throw error;
  }
}

async function openLive({ site, preview }: LiveRequest, fetchOnce: Fetcher): Promise<OpenedSite> {
  const fetchPage = backingOff(fetchOnce);
  const answer = await loadRobots(preview ?? site, fetchPage);
  if (answer.kind === 'failed' || answer.kind === 'withheld') {
    const why = 'Without its robots.txt, Robotsmith cannot tell which pages it may ask for.';
    throw new InputError(sentences(describeAnswer(answer).summary, why));
  }
  const { content, kind, isPublic } = answer;
  return {
    site: liveSite(preview ?? site, fetchPage, { site: preview && site, publicOnly: isPublic }),
    rules: content ? parseBytes(content.bytes) : parse(''),
    robots: kind === 'file' ? content!.file : null,
  };
}

async function openBuilt({ site, folder: name, names }: FolderRequest, fileNamed: FileFinder): Promise<OpenedSite> {
  const folder: Folder = {
    names,
    read: async (file, maxBytes) => bytesOf((await fileNamed(file)).slice(0, maxBytes)),
  };
  const inside = builtInside(names);
  if (inside)
    throw new InputError(
      say`${code(name)} looks like a project, not the built site. Choose ${sayEither(inside.map(code))} inside it.`,
    );
  const bytes = names.has('robots.txt') ? await folder.read('robots.txt', MAX_ROBOTS_BYTES + 1) : null;
  const robots = bytes && readRobotsFile(bytes);
  const rules = bytes ? parseBytes(bytes) : parse('');
  const built = await folderSite(folder, rules, site ?? undefined);
  if (built.files!.pages.length === 0)
    throw new InputError(say`${code(name)} has no HTML pages. Choose the folder that the site is built into.`);
  return { site: built, rules, robots };
}
