import endings from 'tlds' with { type: 'json' };

/** A dotted name or localhost with an optional port, or any name with a port. */
const NAME = /^(?:(?:[^\s/?#:.]+(?:\.[^\s/?#:.]+)+|localhost)(?::\d+)?|(?:[\w-]+|\[[\da-f:]+\]):\d+)(?=[/?#]|$)/i;
const ONLY_A_HOST = /^www\d*\.|^localhost$|:\d+$|^\d+(?:\.\d+){3}$|@/i;
/** The commonest endings of hosts, those kept for tests and private networks, and countries' own. */
const USUAL_ENDING =
  /^(?:com|org|net|edu|gov|info|biz|example|test|invalid|local|localhost|internal|[a-z]{2}|xn--.*|.*[^!-~].*)$/;
const RESERVED = ['example', 'test', 'invalid', 'local', 'localhost', 'internal'];
/** Endings of hosts that files have too: `setup.py`, `login.do`, `.env.local`. */
const FILE_ENDING = /^(?:ac|ai|am|cab|cc|do|java|la|local|map|md|mk|ml|mobi|mov?|pl|pm|ps|py|rs|run|sh|so|tf|zip)$/;

let knownEndings: Set<string> | undefined;

export interface BareHost {
  /** As written, with any port. */
  readonly host: string;
  /** False where the same text could as well be a file's name. */
  readonly isPlain: boolean;
  /** Whether a host is the likelier reading, for a caller that cannot ask. */
  readonly isLikely: boolean;
}

/** The host that text without a scheme starts with, if it can be one. `error.log` cannot: no host ends that way. */
export function bareHostOf(text: string): BareHost | null {
  const host = NAME.exec(text)?.[0];
  if (host === undefined) return null;
  if (ONLY_A_HOST.test(host)) return { host, isPlain: true, isLikely: true };
  const ending = host.slice(host.lastIndexOf('.') + 1).toLowerCase();
  knownEndings ??= new Set([...endings, ...RESERVED]);
  if (!knownEndings.has(ending) && !ending.startsWith('xn--')) return null;
  // Folders are seldom named with a dot, so a path after the name settles it.
  const hasPath = text[host.length] === '/';
  const isLikely = hasPath || !FILE_ENDING.test(ending);
  return { host, isLikely, isPlain: hasPath || (isLikely && USUAL_ENDING.test(ending)) };
}
