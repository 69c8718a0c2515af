import { namesStatus, normalised, OTHER_PAGE } from './headings.ts';

// What crawlers' exports call the columns that tell whether a page can be listed, and which URL those are about.

/** A page's links, images and alternates, of which a report may have a row each. */
const LINKED = /\b(?:link|lien|enlace|image[nm]?|immagine|bild|hreflang|resource|script|target|destination)s?\b/;
/** A page has one such image, so the row is still the page's. */
const OWN_IMAGE = /\b(?:og|open graph|twitter|featured)\b/;
/** Says which of a row's URLs a column is about, as in `Final Status Code`. */
const SUBJECT = /\b(?:final|target|destination)\b/;

/** Whether a column of URLs holds what the row's page links to or loads. */
export function namesLinked(heading: string): boolean {
  const name = normalised(heading);
  return LINKED.test(name) && !OWN_IMAGE.test(name) && !namesCanonical(heading) && !namesRedirect(heading);
}

/** The headings of the columns that can tell how the URL in the column `own` answered. The others are left empty. */
export function headingsAbout(own: string, headings: readonly string[]): string[] {
  const subjectOf = (heading: string): string | undefined =>
    namesRedirect(heading) ? undefined : SUBJECT.exec(normalised(heading))?.[0];
  const hasOwnStatus = headings.some((heading) => namesStatus(heading) && subjectOf(heading) === subjectOf(own));
  const subject = hasOwnStatus ? subjectOf(own) : undefined;
  return headings.map((heading) => (subjectOf(heading) === subject ? heading : ''));
}

/** A `noindex` or `none` for all robots or for Googlebot. In a header, one after another robot's name is only for that. */
const NOINDEX_FOR_GOOGLE =
  /(?:^|googlebot:)(?:(?!(?:bot|spider|yandex)[\w-]{0,20}:).)*?\b(?:noindex|(?<!preview: ?)none)\b/is;

/** Whether the column holds a page's robots tag or its header, as written. */
export function directivesIn(heading: string): 'tag' | 'header' | undefined {
  const name = normalised(heading);
  if (/^(?:balise )?x-? ?robots(?:-? ?tags?)?(?: \d+)?$/.test(name)) return 'header';
  return /^(?:m[eé]ta-? ?robots|robots meta)(?: tags?)?(?: \d+)?$/.test(name) ? 'tag' : undefined;
}

const CANONICAL = new RegExp(
  `^(?:${[
    '(?:http[ -]|user-declared |rel[ =])?canonical(?:[ -](?:link[ -]?element|link|url|tag))?',
    '(?:[eé]l[eé]mento? [a-z ]*|lien )can[oóô]ni(?:que|co)',
  ].join('|')})(?: 1)?$`,
);

/** Not a column about the canonical, such as its status, nor the one that Google chose. */
export function namesCanonical(heading: string): boolean {
  return CANONICAL.test(normalised(heading));
}

export function namesRedirect(heading: string): boolean {
  return /^(?:redirect(?:s|ed)?(?: (?:ur[li]|to|target))?|url de redire\S+|(?:weiter|um)leitungs-ur[li])(?: 1)?$/.test(
    normalised(heading),
  );
}

const INDEXABILITY = 'indexabili\\S+|indexierbarkeit|indicizzabilità';
const VERDICT = new RegExp(`^(?:${INDEXABILITY})$`);
const REASON = new RegExp(
  `^(?:(?:statu[ts]|estado|stato) d(?:[ei] |['’])(?:${INDEXABILITY})|(?:${INDEXABILITY})[ s]status)$`,
);

/** Whether the column says if a page can be listed, as in `Non-Indexable`, or why not, as in `Canonicalised`. */
export function indexabilityIn(heading: string): 'verdict' | 'reason' | undefined {
  const name = normalised(heading);
  return REASON.test(name) ? 'reason' : VERDICT.test(name) ? 'verdict' : undefined;
}

/** Such a column says `true` or `false`. */
export function namesNoindex(heading: string): boolean {
  const name = normalised(heading);
  return /no-? ?index/.test(name) && !OTHER_PAGE.test(name);
}

/** What a cell under this heading says if the page has noindex; null if the column is about something else. */
export function noindexSign(heading: string): RegExp | null {
  const name = normalised(heading);
  if (OTHER_PAGE.test(name)) return null;
  if (namesNoindex(heading)) return /^(?:true|yes|1|noindex)$/i;
  if (/robots(?!\.txt)/.test(name)) return NOINDEX_FOR_GOOGLE;
  return /index|indiciz/.test(name) ? /\bnoindex\b/i : null;
}
