import { NotAList } from '../formats/errors.ts';
import type { Remark } from '../formats/remarks.ts';
import type { ListReport } from '../formats/report.ts';
import { readUrlList, type ListSource } from './read-source.ts';
import { UrlListBuilder, urlsIn, type UrlList } from './url-list.ts';

/** What one file gave: a report for each list in it, or the reason why it was left out. */
export type FileResult = { readonly reports: readonly ListReport[] } | { readonly leftOut: Remark };

/**
 * Reads several files into one list, after the URLs of `earlier`. A file that is no list is left out, as the folder
 * of an export holds many such; a damaged file or a limit stops everything with an InputError.
 */
export async function readFiles(
  sources: readonly ListSource[],
  earlier: UrlList | null,
  onGrowth: (urls: number) => void,
): Promise<{ list: UrlList; results: FileResult[] }> {
  const builder = new UrlListBuilder();
  if (earlier) for (const url of urlsIn(earlier)) builder.add(url);
  builder.endFile();
  const results: FileResult[] = [];
  for (const source of sources) {
    try {
      results.push({ reports: await readUrlList(source, builder, () => onGrowth(builder.size)) });
    } catch (error) {
      if (!(error instanceof NotAList)) throw error;
      results.push({ leftOut: error.remark });
    }
  }
  return { list: onOneSite(builder.build()), results };
}

/** Logs and analytics give bare paths. Beside full URLs they are pages of the commonest origin, not pages of their own. */
function onOneSite(list: UrlList): UrlList {
  if (list.origins.length < 2 || !list.origins.includes('')) return list;
  const uses = new Uint32Array(list.origins.length);
  for (const index of list.originIndexes) if (list.origins[index] !== '') uses[index]!++;
  const site = list.origins[uses.indexOf(uses.reduce((most, used) => Math.max(most, used)))]!;

  const builder = new UrlListBuilder();
  // Each row keeps its place. Clicks on a bare path come from another file than those on its full URL.
  for (const url of urlsIn(list)) builder.add(url.origin === '' ? { ...url, origin: site, clicks: undefined } : url);
  builder.endFile();
  if (list.clicks)
    for (const { origin, path, clicks } of urlsIn(list)) if (origin === '') builder.add({ origin: site, path, clicks });
  return builder.build();
}
