export type DialectName = 'standard' | 'google' | 'classic' | 'bing' | 'yandex' | 'slurp' | 'mojeek';

/** How one family of crawlers reads the file. The one parser and the one matcher take these as options. */
export interface Dialect {
  readonly name: DialectName;
  /** Who reads this way, as the subject of a sentence. */
  readonly readers: string;
  /** Its differences from the standard come from third parties, so explanations call them reported. */
  readonly reported: boolean;
  /** Keys match by prefix, common typos count, and the colon is optional. */
  readonly lenientKeys: boolean;
  /** Lines are C strings in a buffer of this many bytes: a NUL or the buffer's end cuts them. */
  readonly lineBytes: number | null;
  /** When a User-agent value names a crawler. */
  readonly naming: 'whole-value' | 'leading-token' | 'value-holds-name' | 'name-holds-value';
  /** Which groups apply: all for the name, the first for the name, or the first for either the name or `*`. */
  readonly groups: 'merged' | 'first' | 'first-or-star';
  /** What ends a run of User-agent lines besides a rule. A `pause` is a blank line, a comment or a Crawl-delay. */
  readonly runEndsAt: 'rule' | 'record' | 'pause';
  /** Allow, `*` and `$` are understood. */
  readonly allowAndWildcards: boolean;
  /** What makes one matching rule beat another. */
  readonly ranking: 'pattern-length' | 'literal-length' | 'file-order';
  /** `Allow: /d/index.html` also allows `/d/`. */
  readonly indexAllowsFolder: boolean;
  /** Spaces in rules are encoded, and needless escapes are decoded in rules and URLs alike. */
  readonly normalisesEscapes: boolean;
}

const standard: Dialect = {
  name: 'standard',
  readers: 'Crawlers that keep to the standard',
  reported: false,
  lenientKeys: false,
  lineBytes: null,
  naming: 'whole-value',
  groups: 'merged',
  runEndsAt: 'rule',
  allowAndWildcards: true,
  ranking: 'pattern-length',
  indexAllowsFolder: false,
  normalisesEscapes: true,
};

export const dialects: Readonly<Record<DialectName, Dialect>> = {
  standard,
  google: {
    ...standard,
    name: 'google',
    readers: "Google's crawlers",
    lenientKeys: true,
    lineBytes: 16_663,
    naming: 'leading-token',
    indexAllowsFolder: true,
    normalisesEscapes: false,
  },
  bing: { ...standard, name: 'bing', readers: "Bing's crawlers", reported: true, runEndsAt: 'record' },
  yandex: {
    ...standard,
    name: 'yandex',
    readers: "Yandex's crawlers",
    reported: true,
    runEndsAt: 'pause',
    ranking: 'literal-length',
  },
  slurp: { ...standard, name: 'slurp', readers: "Yahoo's crawlers", naming: 'value-holds-name', groups: 'first' },
  mojeek: { ...standard, name: 'mojeek', readers: "Mojeek's crawlers", naming: 'value-holds-name', groups: 'first' },
  classic: {
    ...standard,
    name: 'classic',
    readers: 'Old robots',
    naming: 'name-holds-value',
    groups: 'first-or-star',
    allowAndWildcards: false,
    ranking: 'file-order',
  },
};

/** The dialects of crawlers at work today. */
export const currentDialects: readonly Dialect[] = Object.values(dialects).filter(({ name }) => name !== 'classic');
