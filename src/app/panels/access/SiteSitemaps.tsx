import { lazy, Suspense, type ReactNode } from 'react';
import { selectSiteAnswer } from '../../model/derived.ts';
import { useDesk, useSite } from '../../model/page.ts';

const ImportSitemapsButton = lazy(() => import('../../parts/ImportSitemapsButton.tsx'));

/** Offers the loaded site's sitemaps once its report, which offers them first, is closed. */
export function SiteSitemaps({ className }: { readonly className: string }): ReactNode {
  const site = useSite();
  const loaded = useDesk((state) => (selectSiteAnswer(state) ? null : state.draft.loaded));
  // A file without a status was pasted, because the browser may not read from the site.
  if (loaded?.origin !== site || loaded.status === null) return null;
  return (
    <Suspense>
      <ImportSitemapsButton publicOnly={loaded.isPublic} className={className} />
    </Suspense>
  );
}
