import { writeUrl, type KnownUrl } from '../url/known-url.ts';
import { otherUrl } from '../url/same-page.ts';
import {
  directivesIn,
  indexabilityIn,
  namesCanonical,
  namesNoindex,
  namesRedirect,
  noindexSign,
} from './crawl-headings.ts';
import type { Cells } from './layout.ts';
import { packTags } from './page-tags.ts';

/** Gives a row's cell, or nothing for the column -1. */
type Cell = (index: number) => string;

/** What exports write in a cell that has no value. */
const NOTHING = /^(?:|-|n\/a|none|null|missing|true|false|yes|no|[01])$/i;
const INDEXABLE = /^(?:index(?:able|ierbar|ável)|indicizzabile)$/i;
const CANONICALISED = /[ck]an[oó]ni/i;
const REDIRECTED = /redir|reindir|(?:weiter|um)(?:ge)?leit/i;

/** Reads what a crawler's export says about whether a page can be listed. */
export class CrawlColumns {
  readonly has: { readonly noindex: boolean; readonly canonical: boolean };
  readonly #noindex: readonly { index: number; sign: RegExp; place?: KnownUrl['noindexIn'] }[];
  readonly #canonicals: readonly number[];
  readonly #redirect: number;
  readonly #verdict: number;
  readonly #reason: number;
  /** Whether a `noindex` would show, be it in a tag or in a header. */
  readonly #showsNoindex: boolean;

  constructor(headings: Cells) {
    this.#noindex = headings.flatMap((heading, index) => {
      const sign = noindexSign(heading);
      return sign ? { index, sign, place: directivesIn(heading) } : [];
    });
    this.#canonicals = headings.flatMap((heading, index) => (namesCanonical(heading) ? index : []));
    this.#redirect = headings.findIndex(namesRedirect);
    this.#verdict = headings.findIndex((heading) => indexabilityIn(heading) === 'verdict');
    this.#reason = headings.findIndex((heading) => indexabilityIn(heading) === 'reason');
    const places = new Set(headings.map(directivesIn));
    this.#showsNoindex =
      this.#reason >= 0 || headings.some(namesNoindex) || (places.has('tag') && places.has('header'));
    this.has = { noindex: this.#noindex.length > 0, canonical: this.#canonicals.length > 0 };
  }

  describe(url: KnownUrl, cell: Cell): Partial<KnownUrl> {
    if (!url.status && !this.has.noindex && !this.has.canonical) return { noindex: false };
    const signs = this.#noindex.filter(({ index, sign }) => sign.test(cell(index)));
    const [verdict, reason] = [cell(this.#verdict), cell(this.#reason)];
    const isIndexable = INDEXABLE.test(verdict);
    const hasAnswered = url.status !== undefined && url.status < 300;
    const hasFailed = !url.status && /no response/i.test(reason);
    const canonical =
      this.#canonicals.map((index) => addressIn(url, cell(index))).find(Boolean) ??
      (CANONICALISED.test(reason) ? '' : undefined);
    const redirect = addressIn(url, cell(this.#redirect)) ?? (hasAnswered && REDIRECTED.test(reason) ? '' : undefined);
    const tags = this.#tags(cell);
    const isClear = signs.length === 0 && canonical === undefined;
    // A crawler lists the URLs that it did not fetch too, with nothing in these columns.
    if (!url.status && !hasFailed && isClear && !tags) return { noindex: false };
    // A page that is ruled out for a reason that cannot be read must not pass for one that can be listed.
    if (hasAnswered && isClear && redirect === undefined && verdict !== '' && !isIndexable) return { noindex: false };
    return {
      isCrawled: true,
      hasFailed: hasFailed || undefined,
      noindex: signs.length > 0,
      noindexIn: (['header', 'tag'] as const).find((where) => signs.some(({ place }) => place === where)),
      lacksNoindex: hasAnswered && signs.length === 0 && (isIndexable || this.#showsNoindex),
      lacksCanonical: hasAnswered && canonical === undefined && (isIndexable || this.has.canonical),
      redirect,
      canonical,
      tags,
    };
  }

  #tags(cell: Cell): string | undefined {
    const filled = this.#noindex.filter(({ index, place }) => place && !/^(?:|-|n\/a)$/i.test(cell(index)));
    if (filled.length === 0) return undefined;
    const written = (where: KnownUrl['noindexIn']): string[] =>
      filled.filter(({ place }) => place === where).map(({ index }) => cell(index));
    return packTags({
      metas: written('tag').map((content) => ({ name: 'robots', content })),
      nosnippets: [],
      headers: written('header').map((value) => ['x-robots-tag', value]),
    });
  }
}

/** The address in a cell, unless it is the row's own. */
function addressIn(url: KnownUrl, text: string): string | undefined {
  const other = NOTHING.test(text) ? undefined : otherUrl(url, [text]);
  return other && writeUrl(other);
}
