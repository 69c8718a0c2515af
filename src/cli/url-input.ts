import { createReadStream, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { addNew } from '../base/add-new.ts';
import { InputError } from '../base/input-error.ts';
import { code, joined, say, sentences, type Message } from '../base/message.ts';
import { count, formatNumber, listOf } from '../base/wording.ts';
import { inPieces } from '../formats/chunks.ts';
import { describeRemark, SKIP_REASONS, type Skipped } from '../formats/remarks.ts';
import type { ListReport } from '../formats/report.ts';
import type { Source } from '../formats/source.ts';
import { ListImport, type ImportOptions } from '../lists/import.ts';
import type { UrlListBuilder } from '../lists/list-builder.ts';
import { hasOverflowed, isAboutBrokenList, missingSitemaps, reportsIn } from '../lists/results.ts';
import { readAddress } from '../url/site.ts';
import { webUrl } from '../url/web-url.ts';
import { explained, hasScheme, nameOf, openInput } from './files.ts';
import { noteSeveralHosts } from './site-option.ts';
import { note, progress } from './terminal.ts';

export interface ListOptions {
  readonly urls?: readonly string[];
  readonly column?: string;
  /** The address of the site that the lists are read for. */
  readonly site?: string;
}

/** Reads one file into the list, and gives the addresses in it if it is a sitemap index. */
type Read = (source: Source) => Promise<readonly string[]>;

/**
 * Reads each `--urls` argument, a file or a sitemap's address. What cannot be read is named, and the rest is used; the
 * exit code is then 2, so that no check passes on a part of its URLs.
 */
export async function readLists(
  { urls = [], column, site }: ListOptions,
  options: Omit<ImportOptions, 'site'> = {},
): Promise<UrlListBuilder> {
  const reading = new ListImport({ ...options, site: site === undefined ? null : readAddress(site).origin });
  const { list, results } = reading;
  const failures: Message[] = [];
  const read: Read = async (source) => {
    const result = await reading.read({
      ...source,
      column,
      bytes: withProgress(source, () => count(list.size, 'URL')),
    });
    if ('leftOut' in result) failures.push(describeRemark(result.leftOut));
    const reports = reportsIn([result]);
    for (const report of reports) if (!report.sitemaps || report.rows > 0) note(describe(report));
    return reports.flatMap(({ sitemaps = [] }) => sitemaps);
  };

  const indexes: { path: string; sitemaps: readonly string[] }[] = [];
  for (const argument of urls) {
    if (hasScheme(argument)) failures.push(...(await readSitemaps(argument, read)));
    else indexes.push({ path: argument, sitemaps: await readFile(argument, read) });
  }
  // An index may name further ones, which join the end of this loop.
  const followed = new Set(urls.map((path) => join(path)));
  for (const { path: index, sitemaps } of indexes) {
    if (sitemaps.length === 0) continue;
    const missing = missingSitemaps(results);
    const absent: string[] = [];
    for (const address of sitemaps.filter((named) => missing.has(named))) {
      const path = savedBeside(index, address);
      if (path === undefined || !addNew(followed, path)) absent.push(address);
      else indexes.push({ path, sitemaps: await readFile(path, read, true) });
    }
    if (absent.length > 0) {
      failures.push(
        `${nameOf(index)} lists sitemaps that are not in its folder: ${listOf(absent)}. Give --urls those, or the address of this index.`,
      );
    }
  }

  const reports = reportsIn(results);
  if (hasOverflowed(reports))
    failures.push('The log has more URLs than a list can hold, and the rest were not checked.');
  const isEmpty = reports.every(({ added, folded }) => added + folded === 0);
  const refusal = isEmpty ? (failures.pop() ?? `There are no URLs in ${listOf(urls.map(nameOf))}.`) : null;
  for (const failure of failures) note(say`robotsmith: ${failure}`);
  if (refusal) throw new InputError(refusal);
  if (failures.length > 0 || reports.some(({ warnings }) => warnings.some(isAboutBrokenList))) process.exitCode = 2;
  if (site === undefined) noteSeveralHosts(list.origins);
  return list;
}

export async function* withProgress({ name, bytes, size }: Source, soFar: () => string): AsyncGenerator<Uint8Array> {
  let read = 0;
  let shownAt = 0;
  for await (const chunk of bytes) {
    yield chunk;
    read += chunk.length;
    if (performance.now() - shownAt < 100) continue;
    shownAt = performance.now();
    progress(`Reading ${name}: ${size ? `${Math.floor((100 * read) / size)}%, ` : ''}${soFar()}…`);
  }
}

export async function readFile<Result>(
  path: string,
  read: (source: Source) => Promise<Result>,
  isSitemap = false,
): Promise<Result> {
  const name = nameOf(path);
  const input = await explained(`Cannot read ${name}`, () => openInput(path));
  const slice = async (start: number, to: number): Promise<Uint8Array> =>
    new Uint8Array(to > start ? await buffer(createReadStream(path, { start, end: to - 1 })) : []);
  return read({ name, ...input, isSitemap, slice: input.size > 0 ? slice : undefined });
}

/** Where an index's sitemap lies in the index's own folder or below: by the longest end of its address that is a file. */
function savedBeside(index: string, address: string): string | undefined {
  const names = (webUrl(address, new URL('https://example.com'))?.pathname ?? '').split('/');
  return names
    .map((_, from) => join(dirname(index), ...names.slice(from)))
    .flatMap((path) => [path, path.endsWith('.gz') ? path.slice(0, -'.gz'.length) : `${path}.gz`])
    .find(isFile);
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Gives what went wrong with any of them. */
async function readSitemaps(address: string, read: Read): Promise<Message[]> {
  const [{ walkSitemaps }, { createFetcher }] = await Promise.all([
    import('../fetch/sitemaps.ts'),
    import('./fetch.ts'),
  ]);
  const skipped = await walkSitemaps([readAddress(address).href], {
    fetchPage: createFetcher(),
    read: ({ url, body }) => read({ name: url, bytes: inPieces([body]), isSitemap: true }),
    publicOnly: false,
  });
  return skipped.map(({ url, reason }) => say`Cannot read ${url}: ${reason}`);
}

function describe({ name, rows, added, folded, skipped, column, warnings }: ListReport): Message {
  const parts = [
    say`${added === 0 && folded > 0 ? 'no new URLs' : count(added, 'URL')} from ${count(rows, 'row')}${column ? say` of the column ${code(column)}` : ''}`,
    ...(folded > 0 ? [`${count(folded, 'duplicate')} folded`] : []),
    ...skipped.map(describeSkipped),
  ];
  return sentences(say`${name}: ${joined(parts, '; ')}.`, ...warnings.map(describeRemark));
}

export function describeSkipped({ rows, reason, example }: Skipped): Message {
  return say`${formatNumber(rows)} skipped (${SKIP_REASONS[reason]}${example && say`, such as ${code(example)}`})`;
}
