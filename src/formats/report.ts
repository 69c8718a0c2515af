import { count } from '../base/wording.ts';

export const LIST_FORMATS = ['list', 'table', 'sitemap', 'sitemap index', 'feed', 'log'] as const;
export type ListFormat = (typeof LIST_FORMATS)[number];

export const FACTS = ['clicks', 'status', 'noindex'] as const;
export type Fact = (typeof FACTS)[number];

export interface Skipped {
  readonly reason: string;
  readonly rows: number;
  /** The first such row's text, shortened. */
  readonly example: string;
}

/** What became of one file. `rows` is `added` plus `folded` plus all the skipped rows. */
export interface ListReport {
  readonly name: string;
  readonly format: ListFormat;
  readonly rows: number;
  readonly added: number;
  readonly folded: number;
  readonly skipped: readonly Skipped[];
  /** Sentences about what was read but may not be what the user meant. */
  readonly warnings: readonly string[];
  /** For a table: the column that was taken, and all that hold URLs. */
  readonly column?: string;
  readonly columns?: readonly string[];
  /** For a table: what its other columns added. */
  readonly kept?: readonly Fact[];
  /** For a sitemap index: the addresses of the sitemaps that it names. */
  readonly sitemaps?: readonly string[];
}

/** A warning about some rows, if there are any. */
export function inRows(rows: number, finding: string): string[] {
  return rows > 0 ? [`In ${count(rows, 'row')} ${finding}.`] : [];
}
