import { InputError } from '../../../base/input-error.ts';
import { code, say, sentences } from '../../../base/message.ts';
import type { LocalApi, Opened, SaveRequest } from '../../../fetch/local-api.ts';
import { baselineOf } from '../baseline.ts';
import { emptyDraft, type Draft } from '../draft.ts';
import type { Model } from '../model.ts';
import { asOpen } from '../open-draft.ts';
import { openRobotsFile } from '../opening/open-file.ts';
import { sourceOf } from '../opening/open-source.ts';
import { nameOtherSites, relationOf } from '../opening/same-site.ts';
import { mayLeave } from '../pins.ts';
import { attemptStorage } from '../saving/tab.ts';
import { loadSite } from './load-site.ts';

export type CommandFile = Extract<Opened, { kind: 'file' }>;

/** Writes to the file that the command was started with. */
export type WriteFile = (request: SaveRequest) => Promise<LocalApi['save']['answer']>;

/** What this tab has opened already, so that a reload stays with the draft that was open. */
const OPENED = 'robotsmith-opened';

/** Opens what the command was started with, unless this tab has seen it already. */
export async function openSubject(model: Model, opened: Opened): Promise<void> {
  if (opened.kind === 'nothing' || !noteOpened(model, opened)) return;
  if (opened.kind === 'site') void loadSite(model, opened.address);
  else if (opened.kind === 'file') await openFromDisk(model, opened);
  else await openRobotsFile(model, 'robots.txt', opened.file, { kind: 'piped' });
}

/** Saves the open draft over `target`, asking first wherever that could lose something. Gives the file as it is afterwards. */
export async function saveToDisk(model: Model, target: CommandFile, write: WriteFile): Promise<CommandFile> {
  const { desk, notify } = model;
  const { path, name } = target;
  const { disk } = desk.draft;
  const isItsOwn = disk?.path === path;
  const isOfOtherSite = isItsOwn && namesOtherSite(desk.draft, target.file.text);
  if ((!isItsOwn || isOfOtherSite) && !(await mayReplace(model, target, isOfOtherSite))) return target;
  if (!(await mayLeave(model, 'Save'))) return target;
  if (target.file.encoding !== 'utf-8' && !(await mayConvert(model, target))) return target;

  const { slot, draft } = desk.state;
  let answer = await write({ path, text: draft.text, replaces: isItsOwn ? disk.version : target.file.version });
  let replaced = isItsOwn ? null : target.file;
  if (!answer.saved) {
    const theirs = { ...target, file: answer.file };
    if (!(await mayOverwrite(model, theirs))) return theirs;
    replaced = answer.file;
    answer = await write({ path, text: draft.text, replaces: answer.file.version });
  }
  const onDisk = { ...target, file: answer.file };
  if (!answer.saved) throw new InputError(say`${code(name)} has changed on disk again. Nothing was saved.`);
  if (replaced) await keepInRecent(model, { ...target, file: replaced }, isItsOwn ? draft : emptyDraft);
  noteOpened(model, onDisk);
  const { encoding, hasBom, version } = answer.file;
  if (desk.state.slot === slot) desk.note({ file: { name, encoding, hasBom }, disk: { path, version } });
  notify({ tone: 'done', message: say`Saved ${code(name)}.` });
  return onDisk;
}

/** Whether the draft's sitemap fits neither the text on disk nor the draft's address. */
function namesOtherSite(draft: Draft, onDisk: string): boolean {
  const { text } = draft;
  return nameOtherSites(onDisk, text) || relationOf({ ...draft, text: onDisk }, { ...emptyDraft, text }) === 'other';
}

function openFromDisk(model: Model, { name, path, file }: CommandFile): Promise<void> {
  return openRobotsFile(model, name, file, { kind: 'opened', name }, { disk: { path, version: file.version } });
}

/** Puts a version that was overwritten into Recent, unless it is there. */
async function keepInRecent(
  { autosave, shelf }: Model,
  { name, path, file }: CommandFile,
  context: Draft,
): Promise<void> {
  const source = sourceOf(name, file, { kind: 'opened', name });
  if ((await shelf.list()).some(({ draft }) => draft.text === source.text)) return;
  autosave.hold(asOpen({ ...context, ...source, list: null, disk: { path, version: file.version } }));
  await autosave.flush();
}

async function mayReplace({ desk, ask }: Model, { name, path }: CommandFile, isOfOtherSite: boolean): Promise<boolean> {
  const answer = await ask({
    title: `Replace ${name} with this draft?`,
    text: sentences(
      isOfOtherSite
        ? say`By its sitemap, this text may be for another site than ${{ quote: path }}.`
        : say`This draft did not come from ${{ quote: path }}.`,
      'Saving replaces all that is in that file.',
      desk.draft.text.trim() === '' && 'The draft is empty, so crawlers would be allowed everywhere.',
    ),
    choices: [
      { id: 'cancel', label: 'Cancel', tone: 'primary' },
      { id: 'replace', label: `Replace ${name}`, tone: 'danger' },
    ],
  });
  return answer === 'replace';
}

async function mayConvert({ ask }: Model, { name, file }: CommandFile): Promise<boolean> {
  const answer = await ask({
    title: `Save ${name} as UTF-8?`,
    text:
      file.encoding === 'windows-1252'
        ? 'Some of its bytes are not UTF-8, the only encoding that crawlers read. They were taken for Western European letters, and will be saved as the editor shows them. Check that those letters look right.'
        : 'It is UTF-16 now, in which crawlers find no rules. As UTF-8, every rule in it takes effect.',
    choices: [
      { id: 'cancel', label: 'Cancel' },
      { id: 'convert', label: 'Save as UTF-8' },
    ],
  });
  return answer === 'convert';
}

/** Asks what to do about someone else's change, and does it unless that is to overwrite. */
async function mayOverwrite(model: Model, theirs: CommandFile): Promise<boolean> {
  const { name, file } = theirs;
  const answer = await model.ask({
    title: `${name} has changed on disk`,
    text: sentences(
      'Nothing was saved. Whichever version you keep, the other stays in Recent.',
      file.encoding !== 'utf-8' && 'The one on disk is not UTF-8, and yours would be.',
    ),
    choices: [
      { id: 'compare', label: 'Compare them' },
      { id: 'theirs', label: 'Keep the one on disk' },
      { id: 'mine', label: 'Overwrite it with mine' },
    ],
  });
  if (answer === 'theirs') {
    noteOpened(model, theirs);
    await openFromDisk(model, theirs);
  }
  if (answer === 'compare') {
    model.desk.change('the new comparison', { baseline: baselineOf(file, { kind: 'on-disk', name }) });
    model.desk.look({ tab: 'changes' });
  }
  return answer === 'mine';
}

/** Records what this tab has opened. Returns false if it had opened just that already. */
export function noteOpened({ tab }: Model, opened: Exclude<Opened, { kind: 'nothing' }>): boolean {
  const identity = JSON.stringify(opened.kind === 'site' ? opened : { ...opened, file: opened.file.version });
  const known = tab.own?.getItem(OPENED);
  attemptStorage(() => tab.own?.setItem(OPENED, identity));
  return known !== identity;
}
