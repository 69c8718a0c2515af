/** A file to read, wherever it comes from. */
export interface Source {
  /** For messages only: the format is told from the content. */
  readonly name: string;
  readonly bytes: AsyncIterable<Uint8Array>;
  /** If it is known, a file that is too large is refused without being read. */
  readonly size?: number;
  /** A ZIP's directory is at its end. With this and `size` it is read in place; a pipe has to be held in memory. */
  readonly slice?: (from: number, to: number) => Promise<Uint8Array>;
  /** For a table, the heading of the column to take in place of the one that would be found. */
  readonly column?: string;
  /** It was fetched as a sitemap, which the content of a plain list or a feed does not tell. */
  readonly isSitemap?: boolean;
}
