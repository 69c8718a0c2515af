import { InputError } from '../base/input-error.ts';
import { MAX_LIST_BYTES } from '../base/limits.ts';
import { formatBytes } from '../base/wording.ts';
import { describeRemark, type Remark } from './remarks.ts';

/** A file that is no list of URLs. Nothing was taken from it, so the files that came with it can still be used. */
export class NotAList extends InputError {
  constructor(
    readonly remark: Remark,
    options?: ErrorOptions,
  ) {
    super(describeRemark(remark), options);
  }
}

/** A file that could be read, and is about something else. */
export class NoUrls extends NotAList {}

export function checkListSize(bytes: number): void {
  if (bytes > MAX_LIST_BYTES) throw new InputError(`A list can be up to ${formatBytes(MAX_LIST_BYTES)}, unpacked.`);
}
