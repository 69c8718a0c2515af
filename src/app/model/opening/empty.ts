import { originOf } from '../../../url/site.ts';
import { emptyDraft } from '../draft.ts';
import type { Model } from '../model.ts';
import { asOpen } from '../open-draft.ts';
import { takeNextAddress } from './address.ts';
import { cleanDraft, hasContext } from './context.ts';
import { openDraft } from './drafts.ts';
import { nextSite, takeNextWork } from './next-site.ts';
import { offerContext } from './offers.ts';

export async function openEmpty(model: Model): Promise<void> {
  const next = nextSite(model.desk);
  if (next) startEmpty(model, originOf(next.address)!);
  else await openDraft(model, 'the new file', { ...emptyDraft, ...takeNextAddress(model.desk) });
}

/** Starts the next site's draft. It does not wait for storage, since a paste may follow at once. */
export function startEmpty(model: Model, site: string): void {
  const { desk, notify } = model;
  const open = asOpen({ ...cleanDraft, site, workedSite: site, ...takeNextWork(desk) });
  const { draft: left, view } = desk.state;
  desk.switchTo('the new file', { ...open, view: { ...open.view, tab: view.tab } });
  const news = `Started a draft for ${new URL(site).host}, and the earlier one is in Recent.`;
  if (hasContext(left)) offerContext(model, left, open.draft.site, news);
  else notify({ tone: 'done', message: news });
}
