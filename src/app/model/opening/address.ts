import { originOf } from '../../../url/site.ts';
import { Desk, SITE_TYPING } from '../desk.ts';
import { ownSite, type Draft, type Parts } from '../draft.ts';
import type { Model } from '../model.ts';
import { siteName, sitemapHostsIn } from './same-site.ts';

// One field both names the open draft's site and takes the address of the next, so what is typed there may be either.

/** Takes in what is typed. `isFirstKey` marks the first key since the field was entered. */
export function typeAddress({ desk }: Model, site: string, isFirstKey: boolean): void {
  const { draft, passing } = desk.state;
  const current = originOf(draft.site);
  // A draft's first address becomes its own once the field is entered again, unless loading it gave no file.
  if (isFirstKey && ownSite(draft) === null && current !== null && passing.siteAnswer?.origin !== current)
    desk.note({ workedSite: draft.site });
  desk.pass({ otherAddress: null });
  desk.typeInField({ site }, SITE_TYPING);
}

/** Gives the draft back the address that it had before another was typed. */
export function takeBackAddress(desk: Desk): void {
  const own = desk.draft.loaded?.origin ?? desk.draft.workedSite;
  desk.dropTyping(SITE_TYPING);
  if (originOf(desk.draft.site) !== originOf(own)) desk.note({ site: own });
  desk.note({ workedSite: desk.draft.site });
}

/** Another site's address that was typed after the last work, or could not be loaded. If the draft is left now, it is for the next. */
export function nextAddress(desk: Desk): string | null {
  const { draft, passing } = desk.store.getState();
  const site = passing.otherAddress ?? (draft.site === draft.workedSite ? '' : draft.site);
  const [own, typed] = [ownSite(draft), originOf(site)];
  return own === null || typed === null || siteName(own) === siteName(typed) ? null : site;
}

/** Gives it, and takes it back here. */
export function takeNextAddress(desk: Desk): Pick<Parts, 'site' | 'workedSite'> {
  const site = nextAddress(desk);
  if (site === null) return {};
  takeBackAddress(desk);
  desk.pass({ otherAddress: null, siteAnswer: null });
  return { site, workedSite: site };
}

/** The draft's address as it was, if a new text's sitemap shows the present one to be that text's. Otherwise null. */
export function addressBefore(draft: Draft, text: string): Required<Pick<Parts, 'site' | 'workedSite'>> | null {
  const host = siteName(originOf(draft.site) ?? '');
  if (!host || !sitemapHostsIn(text).includes(host) || sitemapHostsIn(draft.text).includes(host)) return null;
  const site = draft.loaded?.origin ?? (siteName(ownSite(draft) ?? '') === host ? '' : draft.workedSite);
  return { site, workedSite: site };
}

/** For a text that is to have a draft of its own. Gives such an address, and takes it back here. */
export function takeAddressOf(desk: Desk, text: string): Pick<Parts, 'site' | 'workedSite'> {
  const { site } = desk.draft;
  const before = addressBefore(desk.draft, text);
  if (!before) return {};
  desk.dropTyping(SITE_TYPING);
  desk.note(before);
  return { site, workedSite: site };
}
