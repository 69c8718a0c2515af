import { InputError } from '../base/input-error.ts';
import { count, listOf } from '../base/wording.ts';
import { note } from './terminal.ts';

/** The origin that `--site` names. */
export async function readSiteOption(address: string | undefined): Promise<string | undefined> {
  return address === undefined ? undefined : (await import('../url/site.ts')).readAddress(address).origin;
}

/** Says how many URLs the site's file does not govern. If that is all of them, nothing was checked, which is no pass. */
export function noteLeftOut(site: string, leftOut: number, origins: Iterable<string>, isAll: boolean): void {
  if (leftOut === 0) return;
  const others = listOf([...origins].map((origin) => origin.replace(/^\/\//, '')));
  if (isAll) throw new InputError(`None of the URLs is on ${site}. They are on ${others}.`);
  note(`Left out ${count(leftOut, 'URL')} of other hosts than ${site}: ${others}.`);
}
