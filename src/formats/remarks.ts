import { MAX_LIST_URLS } from '../base/limits.ts';
import { code, say, sentences, type Message } from '../base/message.ts';
import { count, formatNumber } from '../base/wording.ts';
import { URL_PROBLEMS } from '../url/known-url.ts';

/** Something to tell about a file, as facts: it is saved with the list, and put into words only to be shown. */
export interface Remark extends Facts {
  readonly kind: RemarkKind;
}

interface Facts {
  readonly rows?: number;
  /** The name or the piece of the file that it is about. */
  readonly text?: string;
  /** The first row that was skipped, where that explains it. */
  readonly skipped?: Skipped;
  readonly causes?: readonly Remark[];
}

export const SKIP_REASONS = {
  ...URL_PROBLEMS,
  'empty-cell': 'No URL in the row',
  'no-request': 'No request on the line',
  'error-message': 'A line of an error log',
  'logged-twice': 'A request that both the router and the app log',
  'no-page': 'The request names no page',
  'proxy-request': 'A request for another site, as made to a proxy',
  'no-loc': 'The entry has no `<loc>`',
  'no-link': 'The entry has no link',
  'list-full': `Not listed, as the list has its ${formatNumber(MAX_LIST_URLS)} URLs`,
  'other-table': 'In a table of something else',
  'too-many-cells': 'More cells than the header has',
} as const;

/** The rows that were skipped for one reason. */
export interface Skipped {
  readonly reason: keyof typeof SKIP_REASONS;
  readonly rows: number;
  /** The first such row's text, shortened. */
  readonly example: string;
}

type Wording = (facts: Facts) => Message;

const always =
  (words: string): Wording =>
  () =>
    words;
const inRows =
  (words: string): Wording =>
  ({ rows = 0 }) =>
    `In ${count(rows, 'row')} ${words}.`;
const causesOf: Wording = ({ causes = [] }) => sentences(...causes.map(describeRemark));

const WORDING = {
  'unread-clicks': inRows('the clicks are not a number, and count as 0'),
  'unread-status': inRows('the status is not an HTTP code, and is left unknown'),
  'space-in-url': inRows('a space, and what follows it, was read as part of the URL'),
  'separate-accent': inRows(
    'an accent is a separate character, as macOS may write it. To a crawler that is another URL than with the accented letter',
  ),
  'garbled-letter': inRows('a letter is garbled, as happens where encodings are mixed'),
  'invisible-character': inRows('there is an invisible character, which was read as part of the URL'),
  'plus-as-space': inRows('a `+` in the path was read as a space, which is how IIS writes one'),
  'text-after-gzip': always('Text follows the end of the gzip stream, and was ignored.'),
  'clicks-by-shape': ({ text = '' }) =>
    say`${code(text)} was read as clicks, as the table is laid out like Search Console's.`,
  'status-of-link': ({ text = '' }) => say`The status was not read, as it may be that of ${code(text)}.`,
  'no-header': always('The table has no header, so check that the right column was taken.'),
  'other-pages': ({ text = '' }) => say`${code(text)} may not hold the site's own pages.`,
  'entry-left-out': (facts) => say`${code(facts.text ?? '')} was left out. ${causesOf(facts)}`,
  'file-left-out': (facts) => say`${code(facts.text ?? '')}: ${causesOf(facts)}`,
  empty: always('The file is empty.'),
  'no-urls': ({ skipped }) =>
    sentences(
      'No URLs were found.',
      skipped && say`${SKIP_REASONS[skipped.reason]}${skipped.example && say`: ${code(skipped.example)}`}.`,
    ),
  'unknown-log': ({ text = '' }) =>
    say`This is a log, but no line of it holds a request such as \`GET /page HTTP/1.1\`. The first is ${code(text)}.`,
  'no-fields-line': always(
    'This log of IIS or CloudFront lacks the `#Fields:` line that names its columns. Copy that line from the top of the whole log.',
  ),
  'not-a-log': always('This is not an access log.'),
  damaged: always('The archive is damaged or incomplete. Download it again.'),
  locked: always('The archive is locked with a password. Unpack it and import what is in it.'),
  'cut-off': ({ rows = 0 }) =>
    `The XML stops after ${count(rows, 'entry', 'entries')}, before its closing tag, so the file is incomplete. Download it again.`,
  'never-closed': always('The XML has tags that are never closed.'),
  'no-url-column': always('No URLs were found in any column of this table.'),
  'no-urls-in-archive': ({ causes = [] }) =>
    sentences('No file in the archive, or sheet in the workbook, holds URLs.', ...causes.map(describeRemark)),
  'not-text': always('This is not text, or it is UTF-16 without a byte-order mark. Save it as UTF-8.'),
  'unknown-encoding': ({ text = '' }) => `The text seems to be in ${text}. Save it as UTF-8.`,
  'robots-txt': always('This is a robots.txt file, not a list of URLs.'),
  'web-page': always('This is a web page, not a sitemap.'),
  json: always('JSON can be read only as a log, with one request on each line.'),
  workbook: always('This kind of workbook cannot be read. Save it as CSV or `.xlsx` and import that.'),
  pdf: always('This is a PDF. Export the report as CSV and import that.'),
  'other-archive': always('Only gzip and ZIP archives can be opened. Unpack this one and import what is in it.'),
  'nested-archive': always('An archive inside an archive cannot be opened. Unpack it first.'),
  /** From a list saved in format 1, which kept only the words. */
  recorded: ({ text = '' }) => text,
} satisfies Record<string, Wording>;

export type RemarkKind = keyof typeof WORDING;

export const REMARK_KINDS = Object.keys(WORDING) as RemarkKind[];

export function describeRemark(remark: Remark): Message {
  return WORDING[remark.kind](remark);
}

/** A remark about some rows, if there are any. */
export function aboutRows(kind: RemarkKind, rows: number): Remark[] {
  return rows > 0 ? [{ kind, rows }] : [];
}
