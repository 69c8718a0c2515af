import { emptyDraft, isSamePart, type Draft } from '../draft.ts';
import { exampleDraft, ownPins } from '../example.ts';

/** Of the example's URLs, only the home page is on every site. */
export const cleanDraft: Draft = { ...emptyDraft, urls: '/' };

export function isBlank({ text, baseline }: Draft): boolean {
  return [emptyDraft, exampleDraft].some((blank) => text === blank.text && isSamePart(baseline, blank.baseline));
}

/** What a draft knows of its site, as opposed to one version of its file. */
export function contextOf(
  draft: Draft,
): Pick<Draft, 'urls' | 'site' | 'workedSite' | 'columns' | 'expectations' | 'meta' | 'list'> {
  const { urls, site, columns, meta, list } = draft;
  return {
    urls: urls === exampleDraft.urls ? cleanDraft.urls : urls,
    site,
    workedSite: site,
    columns,
    expectations: ownPins(draft),
    meta,
    list,
  };
}

export function hasContext(draft: Draft): boolean {
  return !isSamePart(contextOf({ ...draft, urls: draft.urls || cleanDraft.urls }), contextOf(cleanDraft));
}
