const AFTER_SCHEME = String.raw`(?<=:\/\/|^ ?\/\/)`;
const WITHOUT_SCHEME = String.raw`(?<=^|[\s"'<])(?!mailto:)[\w.%+-]+:(?!\/\/)[^\s/?#]*@`;
/** People paste passwords that hold `/`, `?` or `#` unencoded. Digits after the colon are a port. */
const UNENCODED = String.raw`[^\s/?#:@[]+:(?!\d+[/?#])[^\s@]*@`;
const LOGIN = new RegExp(String.raw`(?:${AFTER_SCHEME})(?:[^\s/?#]*@|${UNENCODED})|${WITHOUT_SCHEME}`, 'gim');

/** Text without the `name:password@` of any address in it. */
export function withoutPasswords(text: string): string {
  return text.includes('@') ? text.replace(LOGIN, '') : text;
}
