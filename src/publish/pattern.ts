const REGEX_SYNTAX = /[.*+?^()[\]|]/g;
/** What one of the three configuration languages would act on, even between double quotes. */
const CONFIG_SYNTAX = /[\\"'`${}#<>]/g;

/**
 * A regular expression that matches just this one-line text, in PCRE and in Go. It can stand between double quotes in
 * the configuration of nginx, Apache and Caddy with no further escaping.
 */
export function literal(text: string): string {
  return text
    .replace(CONFIG_SYNTAX, (character) => `\\x${character.charCodeAt(0).toString(16)}`)
    .replace(REGEX_SYNTAX, '\\$&');
}

export function anyOf(texts: readonly string[]): string {
  return texts.length === 1 ? literal(texts[0]!) : `(?:${texts.map(literal).join('|')})`;
}
