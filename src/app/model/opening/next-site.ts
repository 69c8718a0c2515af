import { originOf } from '../../../url/site.ts';
import { SITE_TYPING, type Desk } from '../desk.ts';
import { isSamePart, ownSite, type Draft, type Parts } from '../draft.ts';
import type { Step } from '../history.ts';
import type { Copies } from '../saving/copies.ts';
import { nextAddress, takeNextAddress } from './address.ts';
import { cleanDraft, isBlank } from './context.ts';
import { hostsOf, siteName, sitemapHostsIn } from './same-site.ts';

// People type the next site's address, try a URL or import a list, and only then bring its file.

export interface NextSite {
  readonly address: string;
  /** The typing of the address. */
  readonly step: Step;
}

/** Another site's address, if it was typed since the text was last edited. A new text, and its `site`, may say otherwise. */
export function nextSite(desk: Desk, text = '', site?: string): NextSite | null {
  const runs = desk.runsSince(SITE_TYPING);
  const { draft } = desk.snapshot();
  const host = siteName(originOf(draft.site) ?? '');
  if (!runs || !host) return null;
  const earlier = runs.reduceRight((later, { back }) => ({ ...later, ...back.parts }), draft);
  const named = sitemapHostsIn(text);
  if (!isOtherSite(earlier, draft.site) || named.some((each) => hostsOf(earlier).includes(each))) return null;
  const claimed = site ? [siteName(originOf(site) ?? '')] : named;
  return claimed.length === 0 || claimed.includes(host) ? { address: draft.site, step: runs[0]! } : null;
}

/** The address that a new text would be for, if that is not the open draft's. */
export function addressOfNewText(desk: Desk, text = ''): string | null {
  const { draft, passing } = desk.snapshot();
  // The command's draft stays with its file, whatever the site is called.
  if (passing.otherAddress !== null || draft.disk) return passing.otherAddress;
  const typed = nextAddress(desk);
  return typed !== null && isOtherSite(draft, typed) ? typed : (nextSite(desk, text)?.address ?? null);
}

/** An address that the draft's own sitemap names has only been corrected. */
export function isOtherSite(draft: Draft, address: string): boolean {
  const host = siteName(originOf(address) ?? '');
  if (!host || isBlank(draft) || hostsOf(draft).length === 0) return false;
  return ![...hostsOf(draft), ...sitemapHostsIn(draft.text)].includes(host);
}

/** Once the page has closed, no step can be taken back, so the earlier site's draft is kept from the first one on. */
export function keepSitesApart(desk: Desk, copies: Copies): void {
  desk.on.move.add((earlier) => {
    if (ownSite(earlier) !== null && isOtherSite(earlier, desk.snapshot().draft.site)) copies.keep(earlier);
  });
}

/** Gives what was meant for the next site, and leaves the open draft as it was before. */
export function takeNextWork(desk: Desk): Parts {
  const next = nextSite(desk);
  return next ? takeWorkSince(desk, next.step) : takeNextAddress(desk);
}

/** Takes back a step and all that followed it, and gives what they had added beside the text. */
export function takeWorkSince(desk: Desk, step: Step): Parts {
  const { site, urls, expectations, meta, list, columns, name } = desk.draft;
  desk.history.dropSince(step);
  const before = desk.draft;
  const known = new Set(before.urls.split('\n'));
  const typed = urls.split('\n').filter((url) => url.trim() !== '' && !known.has(url));
  const changed = Object.entries({ meta, list, columns, name }).filter(
    ([key, part]) => !isSamePart(part, before[key as keyof Draft]),
  );
  return {
    ...Object.fromEntries(changed),
    ...(site !== before.site && { site, workedSite: site }),
    urls: typed.join('\n') || cleanDraft.urls,
    expectations: expectations.filter((pin) => !before.expectations.some((earlier) => isSamePart(earlier, pin))),
  };
}
