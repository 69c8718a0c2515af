import { InputError } from '../base/input-error.ts';
import { code, say } from '../base/message.ts';
import { bareHostOf } from './bare-host.ts';
import { covers } from './coverage.ts';
import { URL_PROBLEMS } from './known-url.ts';
import { normalisePath } from './request-path.ts';
import { readAddressText, readTypedUrl } from './typed.ts';
import { addressesIn, isClearlyUrl } from './unwrap.ts';

/** Reads a field that asks for a path. A full URL gives its path; all else is one, even `backup.sql` and `//a`. */
export function readPath(typed: string, site: string | null = null): string {
  const [text = '', other] = addressesIn(typed);
  if (other !== undefined) throw new InputError('Give one path here.');
  const host = bareHostOf(text)?.host ?? '';
  const rest = text.slice(host.length);
  if (host !== '' && site?.endsWith(`//${host.toLowerCase()}`)) return normalisePath(rest);
  if (host !== '' && /^\/./.test(rest)) {
    throw new InputError(say`Is ${code(host)} your site or a folder? Write ${code(rest)} or ${code(`/${text}`)}.`);
  }
  if (/^https?(?::|\/\/)|^[^/?]*:\/\//i.test(text)) {
    const url = readAddressText(text);
    if ('problem' in url) throw new InputError(`${URL_PROBLEMS[url.problem]}.`);
    return url.path;
  }
  const path = normalisePath(text);
  // `#top` and `..` come to the home page, which is never what they meant.
  if ((path === '/' && text !== '/') || /^["'“‘„«`<]|^(?:dis)?allow\s*:/i.test(text)) {
    throw new InputError(say`${code(typed.trim())} is not a path. Write it like \`/drafts/\`.`);
  }
  return path;
}

/** The same for a folder, which it gives with a slash at each end. */
export function readFolder(typed: string, site: string | null = null): string {
  if (/[?#]/.test(typed)) throw new InputError('A folder has no `?` or `#` in it. Write it like `/drafts/`.');
  return readPath(typed, site)
    .replace(/(?<=\/)\*$/, '')
    .replace(/\/?$/, '/');
}

/** For a rule or a pin, where to drop the host would turn a block of a staging site into one of the live site. */
export function refuseOtherSite(typed: string, site: string | null): void {
  const [text = ''] = addressesIn(typed);
  const url = isClearlyUrl(text) && !text.startsWith('/') && readTypedUrl(text, site);
  if (url && !('problem' in url) && !covers(site, url.origin))
    throw new InputError(say`That address is on another site. This file governs only ${code(site!)}.`);
}
