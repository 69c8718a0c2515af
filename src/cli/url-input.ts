import { InputError } from '../base/input-error.ts';
import { code, joined, say, sentences, type Message } from '../base/message.ts';
import { count, formatNumber, listOf } from '../base/wording.ts';
import { inPieces } from '../formats/chunks.ts';
import { describeRemark, SKIP_REASONS } from '../formats/remarks.ts';
import type { ListReport } from '../formats/report.ts';
import { readUrlList, type ListSource } from '../lists/read-source.ts';
import { UrlListBuilder } from '../lists/url-list.ts';
import type { KnownUrl } from '../url/known-url.ts';
import { explained, hasScheme, nameOf, openInput } from './files.ts';
import { note, progress } from './terminal.ts';

export interface ListOptions {
  readonly urls?: readonly string[];
  readonly column?: string;
}

type OnUrls = (urls: readonly KnownUrl[]) => Promise<void>;
type Read = (source: ListSource) => Promise<readonly string[]>;

/** Reads each `--urls` argument, a file or a sitemap's address, and hands on its new URLs as they come. */
export async function readLists({ urls = [], column }: ListOptions, onUrls?: OnUrls): Promise<UrlListBuilder> {
  const list = new UrlListBuilder();
  const read: Read = async (source) => {
    const reports = await readUrlList({ ...source, column }, list, async (batch) => {
      await onUrls?.(batch);
      progress(`Read ${count(list.size, 'URL')}…`);
    });
    for (const report of reports) if (!report.sitemaps) note(describe(report));
    return reports.flatMap(({ sitemaps = [] }) => sitemaps);
  };
  for (const argument of urls) await (hasScheme(argument) ? readSitemaps : readFile)(argument, read);
  if (list.size === 0) throw new InputError(`There are no URLs in ${listOf(urls.map(nameOf))}.`);
  return list;
}

async function readFile(path: string, read: Read): Promise<void> {
  const name = nameOf(path);
  const input = await explained(`Cannot read ${name}`, () => openInput(path));
  const sitemaps = await read({ name, ...input });
  if (sitemaps.length === 0) return;
  throw new InputError(
    `${name} lists sitemaps, not pages: ${listOf(sitemaps)}. Give --urls those, or the address of this index.`,
  );
}

async function readSitemaps(address: string, read: Read): Promise<void> {
  const [{ walkSitemaps }, { readAddress }, { createFetcher }] = await Promise.all([
    import('../fetch/sitemaps.ts'),
    import('../url/site.ts'),
    import('./fetch.ts'),
  ]);
  const [first, ...more] = await walkSitemaps([readAddress(address).href], {
    fetchPage: createFetcher(),
    read: ({ url, body }) => read({ name: url, bytes: inPieces([body]), isSitemap: true }),
    publicOnly: false,
  });
  const others = more.length > 0 ? ` ${count(more.length, 'other sitemap')} failed too.` : '';
  if (first) throw new InputError(say`Cannot read ${first.url}: ${first.reason}${others}`);
}

function describe({ name, rows, added, folded, skipped, column, warnings }: ListReport): Message {
  const parts = [
    say`${count(added, 'URL')} from ${count(rows, 'row')}${column ? say` of the column ${code(column)}` : ''}`,
    ...(folded > 0 ? [`${count(folded, 'duplicate')} folded`] : []),
    ...skipped.map(
      (some) => say`${formatNumber(some.rows)} skipped (${SKIP_REASONS[some.reason]}, such as ${code(some.example)})`,
    ),
  ];
  return sentences(say`${name}: ${joined(parts, '; ')}.`, ...warnings.map(describeRemark));
}
