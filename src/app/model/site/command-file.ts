import { brokenExpectations } from '../../../analysis/expectations.ts';
import { withLineFeeds } from '../../../robots/file.ts';
import type { DiskFile, Opened } from '../../../fetch/local-api.ts';
import { code, count } from '../../../base/wording.ts';
import { currentDraft, currentRobots } from '../commands.ts';
import { openRobotsFile } from '../open-file.ts';
import { addToRecent } from '../saving/autosave.ts';
import { notify } from '../../ui/notices.ts';
import { updateDraft } from '../store.ts';
import { useCommandFile, type CommandFile } from './command.ts';
import { askLocalServer } from './local-server.ts';

/** What this tab has opened already, so that a reload keeps the edits made since. */
const OPENED = 'robotsmith-opened';

export async function openSubject(hasLink: boolean): Promise<void> {
  const { answer: opened } = await askLocalServer('opened', {});
  if (opened.kind === 'nothing') return;
  const isNew = remember(opened);
  if (hasLink || !isNew) return;
  if (opened.kind === 'site') await (await import('./load-site.ts')).loadSite(opened.address);
  else if (opened.kind === 'file') openFromDisk(opened);
  else openRobotsFile('robots.txt', opened.file, 'the file as it was piped in');
}

export function openFromDisk(opened: CommandFile): void {
  remember(opened);
  openRobotsFile(opened.name, opened.file, `${opened.name} as it was opened`);
}

/** Writes the editor's text over `target`. If another version is on disk by now, gives that and writes nothing. */
export async function saveOver(target: CommandFile): Promise<CommandFile | null> {
  const { path, name } = target;
  const robots = currentRobots();
  const broken = brokenExpectations(robots, currentDraft().expectations).length;
  const { answer } = await askLocalServer('save', { path, text: robots.text, replaces: target.file.version });
  const onDisk = { ...target, file: answer.file };
  if (!answer.saved) return onDisk;

  remember(onDisk);
  updateDraft({ file: { name, encoding: answer.file.encoding, hasBom: answer.file.hasBom } });
  if (broken === 0) notify({ tone: 'done', message: `Saved ${code(name)}.` });
  else notify({ tone: 'warning', message: `Saved ${code(name)}, but it breaks ${count(broken, 'expectation')}.` });
  return null;
}

/** Puts a version that is about to be overwritten into the Recent list. */
export function keepInRecent({ text }: DiskFile): Promise<void> {
  return addToRecent({ ...currentDraft(), text: withLineFeeds(text) });
}

/** Returns whether this is news to the tab. */
function remember(opened: Exclude<Opened, { kind: 'nothing' }>): boolean {
  if (opened.kind === 'file') useCommandFile.setState(opened, true);
  const identity = JSON.stringify(opened.kind === 'site' ? opened : { ...opened, file: opened.file.version });
  try {
    const known = sessionStorage.getItem(OPENED);
    sessionStorage.setItem(OPENED, identity);
    return known !== identity;
  } catch {
    // Where storage is blocked, a reload has no edits to keep.
    return true;
  }
}
