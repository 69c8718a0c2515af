import { InputError } from '../base/input-error.ts';
import { code } from '../base/wording.ts';
import { isPublicHost } from './public-host.ts';

const ADDRESS = /^(?:(https?:)\/\/|\/\/)?(([^\s/?#]*[^\s/?#:])(?:[/?#].*)?)$/i;

/** A page's address as people type it. Without a scheme it is https, or http on a development server. */
export function readAddress(typed: string): URL {
  const [, scheme, rest = '', host = ''] = ADDRESS.exec(typed.trim()) ?? [];
  if (!URL.canParse(`https://${rest}`)) {
    throw new InputError(`${code(typed.trim())} is not a web address. Write it like ${code('https://example.com')}.`);
  }
  const isSecure = isPublicHost(new URL(`https://${rest}`).hostname) || /:8?443$/.test(host);
  return new URL(`${scheme ?? (isSecure ? 'https:' : 'http:')}//${rest}`);
}
