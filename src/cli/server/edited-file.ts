import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { InputError } from '../../base/input-error.ts';
import { lineEndOf } from '../../edit/text-edit.ts';
import type { DiskFile, LocalApi, Opened, SaveRequest } from '../../fetch/local-api.ts';
import { checkRobotsSize, readRobotsFile } from '../../robots/file.ts';
import { readSmallFile } from '../files.ts';
import { replaceFile } from '../replace-file.ts';

type Saved = LocalApi['save']['answer'];

/** The one file that the server may write. */
export class EditedFile {
  private lastSave: Promise<unknown> = Promise.resolve();

  /** The file as it was last read or written, which stands in for it if it is deleted. */
  private known: DiskFile | undefined;

  constructor(private readonly path: string) {}

  async open(): Promise<Opened> {
    return { kind: 'file', path: resolve(this.path), name: basename(this.path), file: await this.read() };
  }

  /** Saves take turns, so that of two tabs the second learns of the first. */
  save(request: SaveRequest): Promise<Saved> {
    const save = this.lastSave.then(() => this.write(request));
    this.lastSave = save.catch(() => {});
    return save;
  }

  private async read(): Promise<DiskFile> {
    if (this.known && !existsSync(this.path)) return this.known;
    return (this.known = await readSmallFile(this.path, diskFile));
  }

  private async write({ path, text, replaces }: SaveRequest): Promise<Saved> {
    if (path !== resolve(this.path))
      throw new InputError('The command now has another file open, so nothing was saved. Start it on this file again.');
    const old = await this.read();
    if (old.version !== replaces && existsSync(this.path)) return { saved: false, file: old };
    const content = (old.hasBom && old.encoding === 'utf-8' ? '\uFEFF' : '') + withLineEndsOf(old.text, text);
    const bytes = Buffer.from(content);
    checkRobotsSize(bytes.length);
    const file = diskFile(bytes);
    await replaceFile(this.path, content);
    this.known = file;
    return { saved: true, file };
  }
}

export function diskFile(bytes: Uint8Array): DiskFile {
  return { ...readRobotsFile(bytes), version: createHash('sha256').update(bytes).digest('hex') };
}

/** The editor knows only LF. Lines that were there get their own ends back, even in a file that mixes them. */
function withLineEndsOf(old: string, text: string): string {
  const ends = new Map<string, string[]>();
  const parts = old.split(/(\r\n|\r|\n)/);
  for (let index = parts.length - 3; index >= 0; index -= 2) {
    const known = ends.get(parts[index]!) ?? [];
    known.push(parts[index + 1]!);
    ends.set(parts[index]!, known);
  }
  const usual = lineEndOf(old);
  const lines = text.split(/\r\n|\r|\n/);
  return lines
    .map((line, index) => (index < lines.length - 1 ? line + (ends.get(line)?.pop() ?? usual) : line))
    .join('');
}
