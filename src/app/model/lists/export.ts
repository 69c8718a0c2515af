import type { OnShare } from '../../../base/progress.ts';
import { csvRows, type CsvCell } from '../../../formats/write-csv.ts';
import { IN_SITEMAP, NOINDEX, type UrlList } from '../../../lists/url-list.ts';
import type { KnownUrl } from '../../../url/known-url.ts';

const BATCH = 2000;

interface FactColumn {
  readonly heading: string;
  readonly isKnown: (list: UrlList) => boolean;
  readonly cellOf: (url: KnownUrl) => CsvCell;
}

const flagged = (flag: number) => (list: UrlList) => list.flags.some((flags) => flags & flag);

const FACTS: readonly FactColumn[] = [
  { heading: 'Clicks', isKnown: ({ clicks }) => clicks !== null, cellOf: ({ clicks }) => clicks ?? null },
  { heading: 'Status', isKnown: ({ statuses }) => statuses.some(Boolean), cellOf: ({ status }) => status ?? null },
  { heading: 'Noindex', isKnown: flagged(NOINDEX), cellOf: ({ noindex }) => (noindex ? 'Yes' : null) },
  { heading: 'In sitemap', isKnown: flagged(IN_SITEMAP), cellOf: ({ inSitemap }) => (inSitemap ? 'Yes' : null) },
];

/** The columns for what this list knows of its URLs. */
export function factColumns(list: UrlList | null): {
  headings: string[];
  cellsOf: (url: KnownUrl | null) => CsvCell[];
} {
  const known = FACTS.filter(({ isKnown }) => list && isKnown(list));
  return {
    headings: known.map(({ heading }) => heading),
    cellsOf: (url) => known.map(({ cellOf }) => url && cellOf(url)),
  };
}

/** A CSV file of `size` rows, made in batches so that the page stays responsive. */
export async function csvFile(
  header: readonly string[],
  size: number,
  cellsAt: (place: number) => CsvCell[],
  onShare?: OnShare,
): Promise<Blob> {
  const parts = [new Blob([csvRows([header])])];
  for (let first = 0; first < size; first += BATCH) {
    const length = Math.min(BATCH, size - first);
    const batch = new Blob([csvRows(Array.from({ length }, (_, place) => cellsAt(first + place)))]);
    parts.push(batch);
    onShare?.(first / size);
    // Unlike a timer, reading a blob lets the page draw without being slowed in a background tab.
    await batch.slice(0, 1).text();
  }
  return new Blob(parts);
}
