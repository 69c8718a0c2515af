import { InputError } from '../base/input-error.ts';
import { MAX_LIST_BYTES } from '../base/limits.ts';
import { formatBytes } from '../base/wording.ts';

/** A file that is no list of URLs. Nothing was taken from it, so the files that came with it can still be used. */
export class NotAList extends InputError {}

/** A file that could be read, and is about something else. */
export class NoUrls extends NotAList {}

export const WORKBOOK = 'This is a workbook. Save it as CSV and import that.';

export function checkListSize(bytes: number): void {
  if (bytes > MAX_LIST_BYTES) throw new InputError(`A list can be up to ${formatBytes(MAX_LIST_BYTES)}, unpacked.`);
}
