import { emptyDraft, isSamePart, type Draft, type Parts } from '../draft.ts';
import { isExample, ownPins, ownUrls } from '../example.ts';

/** Of the example's URLs, only the home page is on every site. */
export const cleanDraft: Draft = { ...emptyDraft, urls: '/' };

export function isBlank(draft: Draft): boolean {
  return isExample(draft) || (draft.text === '' && isSamePart(draft.baseline, emptyDraft.baseline));
}

/** What a draft knows of its site, as opposed to one version of its file. */
export function contextOf(
  draft: Draft,
): Pick<Draft, 'urls' | 'site' | 'workedSite' | 'columns' | 'expectations' | 'meta' | 'list'> {
  const { site, columns, meta, list } = draft;
  return {
    urls: ownUrls(draft),
    site,
    workedSite: site,
    columns,
    expectations: ownPins(draft),
    meta,
    list,
  };
}

/** A draft's context, with what has been typed, pinned or imported for the same site since. */
export function contextWith(draft: Draft, since: Parts): Parts {
  const then = contextOf(draft);
  const { urls = cleanDraft.urls, expectations = [], list } = since;
  const typed = urls === cleanDraft.urls ? [] : urls.split('\n');
  return {
    ...then,
    ...since,
    urls: typed.length === 0 ? then.urls : [...new Set([...then.urls.split('\n'), ...typed])].join('\n'),
    expectations: [...then.expectations, ...expectations],
    list: list ?? then.list,
  };
}

export function hasContext(draft: Draft): boolean {
  return !isSamePart(contextOf({ ...draft, urls: draft.urls || cleanDraft.urls }), contextOf(cleanDraft));
}
