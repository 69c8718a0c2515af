import type { FetchedPage } from '../../../fetch/fetching.ts';
import { walkSitemaps } from '../../../fetch/sitemaps.ts';
import { inPieces } from '../../../formats/chunks.ts';
import { readUrlList } from '../../../lists/read-source.ts';
import { UrlListBuilder } from '../../../lists/url-list.ts';
import { count, formatNumber } from '../../../base/wording.ts';
import { importLists } from '../lists/import-lists.ts';
import { showTab } from '../store.ts';
import { fetchPage } from './fetch-page.ts';
import { useSiteState } from './site-state.ts';
import { runTask } from './task.ts';

const HOLDS_PAGES = new Error('This sitemap is no index.');

/** Fetches all the sitemaps before importing any, so that cancelling leaves the earlier list as it was. */
export function importSitemaps(addresses: readonly string[], publicOnly: boolean): Promise<void> {
  return runTask(async ({ signal, report }) => {
    const files: File[] = [];
    const onProgress = (done: number, known: number): void =>
      report(`Fetched ${formatNumber(done)} of ${count(known, 'sitemap')}…`);
    async function read({ url, body }: FetchedPage): Promise<readonly string[]> {
      const named = await sitemapsNamedIn(url, body);
      if (named.length === 0) files.push(new File([body], url));
      return named;
    }

    onProgress(0, addresses.length);
    const skipped = await walkSitemaps(addresses, { fetchPage, read, publicOnly, onProgress, signal });
    signal.throwIfAborted();
    useSiteState.setState({ skipped, showsReport: skipped.length > 0 });
    if (files.length === 0) return;
    showTab('access');
    void importLists(files, { isSitemap: true });
  });
}

/** Reads no further than a sitemap's first pages: the rest is for the worker. */
async function sitemapsNamedIn(name: string, body: Uint8Array): Promise<string[]> {
  try {
    const source = { name, bytes: inPieces([body]) };
    const reports = await readUrlList(source, new UrlListBuilder(), () => Promise.reject(HOLDS_PAGES));
    return reports.flatMap(({ sitemaps = [] }) => sitemaps);
  } catch (error) {
    if (error === HOLDS_PAGES) return [];
    throw error;
  }
}
