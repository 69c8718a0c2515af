import { messageOf } from '../../base/input-error.ts';
import { checkRobotsSize, readRobotsFile, withLineFeeds, type RobotsFile } from '../../robots/file.ts';
import { parse } from '../../robots/parse.ts';
import { code, formatNumber } from '../../base/wording.ts';
import { currentRobots, openDraft, undoLastEdit } from './commands.ts';
import type { Draft } from './draft.ts';
import { notify } from '../ui/notices.ts';

/** Reads a file that the user chose. A refusal is shown, and gives null. */
export async function readChosenFile(file: File): Promise<RobotsFile | null> {
  try {
    checkRobotsSize(file.size);
    return readRobotsFile(await file.bytes());
  } catch (error) {
    notify({
      tone: 'error',
      message: `${code(file.name)} was not opened. ${messageOf(error)} Your text is unchanged.`,
    });
    return null;
  }
}

export async function openFile(file: File): Promise<void> {
  const content = await readChosenFile(file);
  if (content) openRobotsFile(file.name, content, `${file.name} as it was opened`);
}

/** Puts a file in the editor and makes it the baseline. `label` completes "Compared with …". */
export function openRobotsFile(name: string, file: RobotsFile, label: string): void {
  const { text: asSaved, encoding, hasBom } = file;
  const text = withLineFeeds(asSaved);
  openDraft({ text, baseline: baselineOf(file, label), file: { name, encoding, hasBom } });
  notify({ tone: 'done', message: `Opened ${code(name)}.`, action: { label: 'Undo', run: undoLastEdit } });
  if (text.length < asSaved.length) reportEarlierStop(asSaved);
}

/** A baseline stands for what crawlers were doing, which is what the author meant only in UTF-8. */
export function baselineOf({ text, encoding, hasBom, misread }: RobotsFile, label: string): Draft['baseline'] {
  if (encoding.startsWith('utf-16')) return { text: '', label: `${label}, which crawlers cannot read (UTF-16)` };
  if (misread === undefined) return { text: withLineFeeds(text), label };
  return { text: withLineFeeds(misread.slice(Number(hasBom))), label: `${label}, as crawlers read it (not UTF-8)` };
}

/** The editor drops the CR of each line end, which can move the point where crawlers stop reading. */
function reportEarlierStop(asSaved: string): void {
  const lastRead = parse(asSaved).readLines.length;
  if (lastRead === currentRobots().readLines.length) return;
  notify({
    tone: 'warning',
    message:
      `As saved, with Windows line ends, this file is over 500 KiB and crawlers stop at line ${formatNumber(lastRead)}. ` +
      'The verdicts here are for the smaller file that Download gives.',
  });
}
