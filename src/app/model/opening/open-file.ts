import { utf8Length } from '../../../base/bytes.ts';
import { messageOf } from '../../../base/input-error.ts';
import { code, onLine, say } from '../../../base/message.ts';
import { checkRobotsSize, fileOfText, readRobotsFile, type RobotsFile } from '../../../robots/file.ts';
import { parse } from '../../../robots/parse.ts';
import type { Baseline } from '../baseline.ts';
import { selectRobots } from '../derived.ts';
import type { Model } from '../model.ts';
import { offerImport } from './offer-import.ts';
import { openSource, sourceOf, type Source } from './open-source.ts';

/** Reads a file that the user chose. A refusal is shown, and gives null. */
export async function readChosenFile({ notify }: Model, file: File): Promise<RobotsFile | null> {
  try {
    checkRobotsSize(file.size);
    return readRobotsFile(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    notify({
      tone: 'error',
      message: say`${code(file.name)} was not opened. ${messageOf(error)} Your text is unchanged.`,
    });
    return null;
  }
}

export async function openFile(model: Model, file: File): Promise<void> {
  if (await offerImport(model, file)) return;
  const content = await readChosenFile(model, file);
  if (content) await openRobotsFile(model, file.name, content, { kind: 'opened', name: file.name });
}

/** Opens a file that was pasted into a dialog. Throws an InputError if it is too large. */
export function openText(model: Model, text: string): void {
  checkRobotsSize(utf8Length(text));
  const source = sourceOf('', fileOfText(text), { kind: 'pasted' });
  void openSource(model, { ...source, file: null }, 'the pasted file');
}

/** Puts a file in the editor and makes it the baseline. */
export async function openRobotsFile(
  model: Model,
  name: string,
  file: RobotsFile,
  from: Baseline['source'],
  facts: Partial<Source> = {},
): Promise<void> {
  const source = { ...sourceOf(name, file, from), ...facts };
  await openSource(model, source, from.kind === 'live' ? `the live file of ${from.name}` : code(name));
  if (source.text.length < file.text.length) reportEarlierStop(model, file.text);
}

/** The editor drops the CR of each line end, which can move the point where crawlers stop reading. */
function reportEarlierStop({ desk, notify }: Model, asSaved: string): void {
  const lastRead = parse(asSaved).readLines.length;
  if (lastRead === selectRobots(desk.state).readLines.length) return;
  notify({
    tone: 'warning',
    isAboutDraft: true,
    message: say`As saved, with Windows line ends, this file is over 500 KiB and crawlers stop at ${onLine(lastRead)}. The verdicts here are for the smaller file that Download gives.`,
  });
}
