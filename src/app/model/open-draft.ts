import type { Message } from '../../base/message.ts';
import type { AddressLists } from '../../crawlers/address-lists.ts';
import type { SiteRobots } from '../../fetch/load-robots.ts';
import type { SkippedSitemap } from '../../fetch/sitemaps.ts';
import type { FileResult } from '../../lists/results.ts';
import type { MetaForm } from '../../meta/form.ts';
import type { PageReading } from '../../meta/read/read.ts';
import { newId, type Draft } from './draft.ts';
import { firstView, type View } from './view.ts';

/** Where a draft is saved. Only saving changes it. */
export interface Slot {
  /** Stays the same in this page, even if the draft has to move to another id. */
  readonly key: string;
  id: string;
  /** Names the stored record as this tab last saw it. Null while there is none. */
  revision: string | null;
  /** What that record holds. */
  stored: { readonly draft: Draft; readonly view: View } | null;
  /** A draft that stands in for a deleted one. Like the example, it is not stored until it changes. */
  readonly standIn?: Draft;
}

/** A page that was pasted or fetched to read its tags. */
export interface ReadPage {
  readonly pasted: string;
  /** A paste that is too long for the box. It is read along with what is there. */
  readonly unshown: string;
  readonly problem: Message | null;
  readonly reading: PageReading | null;
  /** How it was fetched, where that bears on the answer. */
  readonly caveats: readonly Message[];
  /** The form's address, as typed, if the page was fetched from there. */
  readonly fetchedFrom: string | null;
  /** The form at that moment. Once its choices change, the outcomes are the form's again. */
  readonly form: MetaForm | null;
}

/** What goes with a draft but is never saved: attempts that failed, and pasted headers, which may hold cookies. */
export interface Passing {
  /** An address that is being loaded, or could not be, while the draft keeps its own. */
  readonly otherAddress: string | null;
  /** What was last given to Load from site, which may name a page. */
  readonly askedAddress: URL | null;
  /** A site's answer that brought no file. */
  readonly siteAnswer: SiteRobots | null;
  readonly skippedSitemaps: readonly SkippedSitemap[];
  /** Why the last import changed nothing. */
  readonly importRefusal: { readonly results: readonly FileResult[] } | { readonly error: Message } | null;
  /** Why the last check of the pages changed nothing. */
  readonly checkRefusal: Message | null;
  readonly page: ReadPage;
  /** Crawlers' published addresses, which change too often to be worth saving. */
  readonly addressLists: AddressLists;
}

/** A draft with all that is switched along with it. */
export interface OpenDraft {
  readonly slot: Slot;
  readonly draft: Draft;
  readonly view: View;
  readonly passing: Passing;
}

export const noPage: ReadPage = {
  pasted: '',
  unshown: '',
  problem: null,
  reading: null,
  caveats: [],
  fetchedFrom: null,
  form: null,
};

const nothingPassing: Passing = {
  otherAddress: null,
  askedAddress: null,
  siteAnswer: null,
  skippedSitemaps: [],
  importRefusal: null,
  checkRefusal: null,
  page: noPage,
  addressLists: new Map(),
};

export function newSlot(id = newId(), revision: string | null = null): Slot {
  return { key: newId(), id, revision, stored: null };
}

/** Without a slot, it is a new draft. */
export function asOpen(draft: Draft, view: View = firstView, slot = newSlot()): OpenDraft {
  return { slot, draft, view, passing: nothingPassing };
}
