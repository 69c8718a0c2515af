const WRAPPED =
  /^(?:"([^"]*)"|'([^']*)'|[“‘„«]([^”’“»]*)[”’“»]|`([^`]*)`|<([^<>"]*)>|\((.*)\)|\[[^\]]*\]\((.*)\)|<loc>(.*)<\/loc>)[,;]?$/;
/** Chat and right-to-left text put invisible marks around an address. */
const UNSEEN_ENDS = /^[\s\p{Cf}]+|(?<![\s\p{Cf}])[\s\p{Cf}]+$/gu;
const FULL_WIDTH_START = /^(?:／|https?：|ｈｔｔｐ)/i;
const CLEAR_URL = /^(?:https?:\/\/|\/|www\.|[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){0,8}\.[a-z]{2,24}\/)/i;
const BEFORE_NEXT_URL = /[,;]?\s+(?=https?:\/\/|\/\S)|[,;](?=https?:\/\/)/i;

/** Whether nothing but a URL could be meant. */
export function isClearlyUrl(text: string): boolean {
  return CLEAR_URL.test(text);
}

/** Text without the quotes or brackets that it was copied with. */
export function unwrap(copied: string): string {
  const text = withPlainSigns(copied.replace(UNSEEN_ENDS, ''));
  const inner = WRAPPED.exec(text)
    ?.slice(1)
    .find((part) => part !== undefined);
  // Markdown and JSON may each add a pair, but `(not set)` is no wrapped URL.
  const unwrapped = inner?.trim().replace(/^<(.*)>$/, '$1');
  return unwrapped !== undefined && /[/.]/.test(unwrapped) ? unwrapped : text;
}

/** A path may hold full-width signs, but one that starts so was typed on a keyboard that was set to another script. */
function withPlainSigns(text: string): string {
  return FULL_WIDTH_START.test(text) ? text.replace(/[！-～]/g, (sign) => sign.normalize('NFKC')) : text;
}

/** The addresses on one typed or pasted line: in a spreadsheet's row, the cells that hold one. */
export function addressesIn(line: string): string[] {
  const cells = line.trim().split('\t').map(unwrap);
  const entries = cells.length > 1 ? cells.filter(isClearlyUrl) : cells;
  return entries.flatMap((entry) => (isClearlyUrl(entry) ? entry.split(BEFORE_NEXT_URL) : entry));
}
