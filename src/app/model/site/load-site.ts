import * as v from 'valibot';
import { utf8Length } from '../../../base/bytes.ts';
import { InputError, messageOf, orRefusal } from '../../../base/input-error.ts';
import { loadRobots, type SiteAnswer } from '../../../fetch/load-robots.ts';
import { checkRobotsSize, type RobotsFile } from '../../../robots/file.ts';
import { originOf, readAddress } from '../../../url/site.ts';
import { SITE_TYPING } from '../desk.ts';
import { draftSchema, ownSite } from '../draft.ts';
import type { Model } from '../model.ts';
import { openDraft, takeBackAddress } from '../opening/drafts.ts';
import { openRobotsFile } from '../opening/open-file.ts';
import { cleanDraft } from '../opening/open-source.ts';

/** Opens a site's robots.txt. Any other answer is explained, and leaves the draft alone. */
export async function loadSite(model: Model, typed: string): Promise<void> {
  const { desk, jobs, fetchPage, notify } = model;
  const address = orRefusal(() => readAddress(typed));
  if (address instanceof InputError) return notify({ tone: 'error', message: address.wording });
  const own = ownSite(desk.draft);
  const isAnother = own !== null && own !== address.origin;
  if (isAnother) takeBackAddress(desk);
  desk.pass({ otherAddress: isAnother ? typed : null, siteAnswer: null, skippedSitemaps: [] });

  const ending = await jobs.site.run(({ signal }) => loadRobots(typed, fetchPage, signal));
  if (ending.status === 'failed') notify({ tone: 'error', message: messageOf(ending.error) });
  if (ending.status !== 'done') return;
  const { content, ...answer } = ending.result;
  if (answer.kind === 'file') return openLive(model, content!.file, answer);
  desk.pass({ siteAnswer: answer });
  if (!isAnother && originOf(desk.draft.site) === answer.origin) desk.typeInField({ site: answer.origin }, SITE_TYPING);
}

/** Opens the file as the user copied it, where the browser would not fetch it. */
export function openPasted(model: Model, answer: SiteAnswer, text: string): void {
  const bytes = utf8Length(text);
  checkRobotsSize(bytes);
  const pasted = { ...answer, status: null, redirects: [], body: { bytes, type: null, fault: null } };
  void openLive(model, { text, encoding: 'utf-8', hasBom: false }, pasted, false);
}

/** For a site that has no file: this draft's text is all new to it, or else another site's draft stays as it is. */
export async function startWithoutFile(model: Model, origin: string): Promise<void> {
  const { desk } = model;
  const baseline = { text: '', source: { kind: 'no-live-file' } } as const;
  if (originOf(desk.draft.site) === origin) return desk.change('the new baseline', { baseline });
  closeSiteReport(model);
  await openDraft(model, 'the new file', { ...cleanDraft, site: origin, workedSite: origin, baseline });
}

export function closeSiteReport({ desk, jobs }: Model): void {
  jobs.site.cancel();
  desk.pass({ otherAddress: null, siteAnswer: null, skippedSitemaps: [] });
  desk.look({ showsSiteReport: false });
}

async function openLive(model: Model, file: RobotsFile, answer: SiteAnswer, showsSiteReport = true): Promise<void> {
  model.desk.pass({ otherAddress: null, siteAnswer: null });
  const from = { kind: 'live', name: new URL(answer.origin).host } as const;
  const loaded = v.parse(draftSchema.entries.loaded, { ...answer, kind: 'file' });
  await openRobotsFile(model, 'robots.txt', file, from, { loaded, site: answer.origin, workedSite: answer.origin });
  model.desk.look({ showsSiteReport });
}
