/** What exports call their columns, in the interface languages that are most used. Content settles the rest. */

const PAGE = new RegExp(
  `^(?:${[
    '(?:(?:current|page|full|top|landing|request|crawled) ?)?(?:ur[li]s?|pages?|paths?|address(?:es)?)',
    '(?:landing page|page path|page location)\\b.*',
    'loc|location|permalink|links?',
    'adresse|dirección|indirizzo|endereço|adres|адрес|アドレス',
    '(?:die häufigsten )?seiten?|pages les plus populaires|páginas?(?: principales)?|principais páginas|上位のページ',
  ].join('|')})$`,
);
const LINK_TARGET = /^(?:target|destination|to|link|ziel|cible|destino|destinazione)(?: ?(?:url|page))?$|^url to$/;
const OTHER_PAGE = /refer|source|quelle|fuente|origin|from|linking|previous|canoni|redir|image|sitemap|parent|encod/;
/** A page's links, images and alternates, of which a report may have a row each. */
const LINKED = /\b(?:link|image|hreflang|resource|script|target|destination)s?\b/;
/** Says which of a row's URLs a column is about, as in `Final Status Code`. */
const SUBJECT = /\b(?:final|target|destination)\b/;

/** From this rank up, a heading says that the site's own URLs stand below it. */
const NAMES_URLS = 2;
/** The rank of a column of other pages, such as referrers: the rest of the row is not about them. */
export const NAMES_OTHER_PAGES = 0;

function normalised(heading: string): string {
  return heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_:]+/g, ' ')
    .trim();
}

/** The higher, the likelier that the column holds the site's own URLs. */
export function headingRank(heading: string): number {
  const name = normalised(heading);
  if (PAGE.test(name)) return NAMES_URLS + 1;
  if (LINK_TARGET.test(name)) return NAMES_URLS;
  return OTHER_PAGE.test(name) ? NAMES_OTHER_PAGES : 1;
}

export function namesUrls(heading: string): boolean {
  return headingRank(heading) >= NAMES_URLS;
}

/** Whether a column of URLs holds what the row's page links to or loads. */
export function namesLinked(heading: string): boolean {
  return LINKED.test(normalised(heading)) && !namesCanonical(heading) && !namesRedirect(heading);
}

/** The headings of the columns that can tell how the URL in the column `own` answered. The others are left empty. */
export function headingsAbout(own: string, headings: readonly string[]): string[] {
  const subjectOf = (heading: string): string | undefined =>
    namesRedirect(heading) ? undefined : SUBJECT.exec(normalised(heading))?.[0];
  const hasOwnStatus = headings.some((heading) => namesStatus(heading) && subjectOf(heading) === subjectOf(own));
  const subject = hasOwnStatus ? subjectOf(own) : undefined;
  return headings.map((heading) => (subjectOf(heading) === subject ? heading : ''));
}

const CLICKS =
  /\bclic(?:ks?|s)?\b|\bcliques|\bkli[ck]k|\bklik\b|النقرات|kliknięcia|kliknutí|tıklama|[кk]лики|[кk]ліки|クリック数|点击次数|點擊|클릭수/;
const NOT_A_COUNT =
  /rate|depth|tiefe|level|distance|from (?:the )?(?:start|home|root)|cost|per |through|diff|change|previous|%|ctr/;
const STATUS = /status|statut|http|respon|respuesta|risposta|ステータス|код/;
const MEASURE = /time|zeit|temps|tiempo|tempo|время|\bms\b|size|größe|taille|tamaño|length|bytes/;

/** Not `host` alone, which in a log's export may be the visitor or the machine. */
export function namesHost(heading: string): boolean {
  return /^(?:host ?name|(?:http|(?:client ?)?request) ?host)$/.test(normalised(heading));
}

export function namesClicks(heading: string): boolean {
  const name = normalised(heading);
  return CLICKS.test(name) && !NOT_A_COUNT.test(name);
}

/** Sessions, views and the like, which in an Analytics export could be taken for clicks. */
export function namesOtherCount(heading: string): boolean {
  return /session|view|user|visit|conver|event|bounce|exit|link/.test(normalised(heading));
}

export function namesStatus(heading: string): boolean {
  const name = normalised(heading);
  return STATUS.test(name) && !OTHER_PAGE.test(name) && !MEASURE.test(name);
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
