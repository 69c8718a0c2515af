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
export const OTHER_PAGE =
  /refer|source|quelle|fuente|origin|from|linking|previous|canoni|redir|image|sitemap|parent|encod/;

/** From this rank up, a heading says that the site's own URLs stand below it. */
const NAMES_URLS = 2;
/** The rank of a column of other pages, such as referrers: the rest of the row is not about them. */
export const NAMES_OTHER_PAGES = 0;

export function normalised(heading: string): string {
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
