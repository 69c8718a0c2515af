import { randomUUID } from 'node:crypto';
import { access, constants, open, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { InputError } from '../base/input-error.ts';
import { explained } from './files.ts';

/**
 * Replaces a file in one step, so that a crash or a full disk leaves the old one. Links and permissions stay.
 * The `atomically` package would do, but that it takes a short write for a whole one.
 */
export function replaceFile(path: string, text: string): Promise<void> {
  return explained(`Cannot write ${path}`, async () => {
    const target = await realpath(path);
    await access(target, constants.W_OK);
    const stats = await stat(target);
    if (!stats.isFile()) throw new InputError('It is not an ordinary file.');
    const { mode, uid, gid } = stats;
    const temporary = join(dirname(target), `.robotsmith-${randomUUID()}`);
    const handle = await open(temporary, 'wx', mode);
    try {
      await handle.writeFile(text);
      // Not everyone may give a file away, and the text matters more than its owner.
      await handle.chown(uid, gid).catch(() => {});
      await handle.chmod(mode);
      await handle.sync();
      await handle.close();
      await rename(temporary, target);
    } finally {
      await handle.close();
      await rm(temporary, { force: true });
    }
  });
}
