import type { Finding, Severity } from '../../../base/finding.ts';
import { groupBy } from '../../../base/group-by.ts';
import { memoiseLast } from '../../../base/memoise.ts';
import { say } from '../../../base/message.ts';
import { unpackTags } from '../../../formats/page-tags.ts';
import { textAt } from '../../../lists/text-column.ts';
import { checkRules } from '../../../meta/checks.ts';
import { ranked } from '../../../meta/ranked.ts';
import { readPageTags } from '../../../meta/read/tags.ts';
import { writeUrl } from '../../../url/known-url.ts';
import type { Check } from '../../toolkit/check.ts';
import { crawledPages, type CrawledPages } from '../../toolkit/crawled-pages.ts';
import { urlsOf } from '../../toolkit/phrases.ts';
import { TAGS_GUIDE } from '../../toolkit/sources.ts';
import { mistakeIn } from './about-pages.ts';

/** The meta checks that apply to a page as it is served. Advice about a tag that works is only a note here. */
const CHECKS: readonly (readonly [code: string, severity: Severity, explanation: string])[] = [
  ['meta-bad-value', 'error', 'A directive without a valid value, or a tag without content, does nothing.'],
  [
    'meta-unknown',
    'warning',
    'Engines pass over a word that is no directive, so a misspelt `noindex` leaves the page in search.',
  ],
  ['meta-separator', 'warning', 'Directives need commas between them.'],
  [
    'meta-conflict',
    'warning',
    'Engines differ on which of two opposed directives wins. They often come from two templates, or from a tag and a header.',
  ],
  ['meta-name', 'warning', 'A tag or a header is read only under a name that an engine knows.'],
  [
    'meta-outside-head',
    'warning',
    'An element that does not belong in the head ends it, and engines may look no further.',
  ],
  ['meta-expired', 'warning', 'Once the date of `unavailable_after` has passed, Google drops the page from search.'],
  ['meta-embedded-alone', 'warning', '`indexifembedded` only makes an exception to `noindex`.'],
  ['nosnippet-attribute', 'warning', '`data-nosnippet` works on `span`, `div` and `section`, whatever its value.'],
  ['meta-none', 'note', '`none` is often taken to mean “no limits”, but it keeps the page out of search.'],
  ['meta-zero', 'note', '`max-snippet:0` is often taken to mean “no limit”, but it hides the snippet.'],
  ['meta-bing-2027', 'note', 'Bing is reported to be replacing its controls for AI answers and training.'],
  ['meta-unused', 'note', 'A directive that is retired, or that the engine does not honour, does nothing.'],
];

export const tagChecks: readonly Check[] = CHECKS.map(([code, severity, explanation]) => ({
  code,
  severity,
  explanation,
  source: TAGS_GUIDE,
  isAboutFile: true,
  *find(file) {
    const pages = crawledPages(file.context);
    if (!pages) return;
    for (const { finding, rows } of findingsIn(pages).filter((found) => found.finding.code === code)) {
      const first = pages.at(rows[0]!);
      const message = say`On ${urlsOf({ path: first.path, total: rows.length })}: ${finding.message}`;
      yield mistakeIn(file, writeUrl(first), message, () => rows.map((row) => writeUrl(pages.at(row))));
    }
  },
}));

/** Each finding once, with all the pages that have it. Tags that pages share are checked once. */
const findingsIn = memoiseLast(
  ({ list: { tags }, rows: all }: CrawledPages): { finding: Finding; rows: number[] }[] => {
    const alike = groupBy(
      all.filter((row) => tags?.numbers[row]),
      (row) => tags!.numbers[row],
    );
    const found = [...alike.values()].flatMap((rows) => {
      const { rules, findings } = readPageTags(unpackTags(textAt(tags, rows[0]!)!));
      return ranked([...findings, ...checkRules(rules)]).map((finding) => ({ finding, rows }));
    });
    return Array.from(groupBy(found, ({ finding }) => JSON.stringify(finding)).values(), (same) => ({
      finding: same[0]!.finding,
      rows: same.flatMap(({ rows }) => rows),
    }));
  },
);
