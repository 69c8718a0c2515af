import { lazy, Suspense, type ReactNode, type SubmitEvent } from 'react';
import { notifyError } from '../../ui/notices.ts';
import { updateDraft, useStore } from '../../model/store.ts';
import { useSiteState } from '../../model/site/site-state.ts';
import './site.css';

const SiteReport = lazy(() => import('./SiteReport.tsx'));

export function SiteForm(): ReactNode {
  const address = useStore(({ draft }) => draft.site);
  const hasNews = useSiteState(({ task, showsReport }) => task !== null || showsReport);

  function handleSubmit(event: SubmitEvent): void {
    event.preventDefault();
    import('../../model/site/load-site.ts').then(({ loadSite }) => loadSite(address)).catch(notifyError);
  }

  return (
    <>
      <form className="site-form" onSubmit={handleSubmit}>
        <input
          className="input mono"
          aria-label="Site address"
          placeholder="example.com"
          inputMode="url"
          autoCapitalize="none"
          spellCheck={false}
          required
          value={address}
          onChange={({ target }) => updateDraft({ site: target.value })}
        />
        <button type="submit" className="button">
          Load from site
        </button>
      </form>
      <div className="site-report" aria-live="polite">
        <Suspense>{hasNews && <SiteReport />}</Suspense>
      </div>
    </>
  );
}
