import { readTypedUrl } from '../url/typed.ts';
import { UrlListBuilder, type UrlList } from './url-list.ts';

/** A line of the URL tester that is not blank and repeats no earlier one. */
export type TypedLine = {
  /** Counted from 0. */
  readonly line: number;
  readonly text: string;
} & ({ readonly index: number } | { readonly problem: string });

export interface TypedList {
  /** In the order typed. A URL's `index` is its place in `list`. */
  readonly lines: readonly TypedLine[];
  readonly list: UrlList;
}

export function readTypedList(typed: string): TypedList {
  const builder = new UrlListBuilder();
  const lines: TypedLine[] = [];
  typed.split('\n').forEach((untrimmed, line) => {
    const text = untrimmed.trim();
    if (text === '') return;
    const url = readTypedUrl(text);
    if ('problem' in url) lines.push({ line, text, problem: url.problem });
    else if (builder.add(url)) lines.push({ line, text, index: builder.size - 1 });
  });
  return { lines, list: builder.build() };
}
