import { useState, type ReactNode } from 'react';
import type { SiteRobots } from '../../../fetch/load-robots.ts';
import { code, count } from '../../../base/wording.ts';
import { notifyError } from '../../ui/notices.ts';
import { showTab, updateDraft } from '../../model/store.ts';
import { Icon } from '../../ui/Icon.tsx';
import { PasteDialog } from '../../ui/PasteDialog.tsx';
import { Prose } from '../../ui/Prose.tsx';
import { openPasted } from '../../model/site/load-site.ts';
import { useSiteState } from '../../model/site/site-state.ts';

const MOST_SKIPPED = 3;
const TONES = { file: '', missing: 'warning', html: 'warning', withheld: '', failed: 'error' } as const;

/** What the site answered, what crawlers make of that, and what can be done next. */
export default function SiteReport(): ReactNode {
  const { answer, skipped, task } = useSiteState();
  return (
    <section className={`callout ${answer ? TONES[answer.kind] : ''}`} aria-label="The site's answer">
      <div className="site-report-text">
        {answer && <Explanation answer={answer} />}
        {skipped.slice(0, MOST_SKIPPED).map(({ url, reason }) => (
          <p key={url} className="danger">
            <Prose text={`${code(url)} was not imported. ${reason.replace(`${code(url)}: `, '')}`} />
          </p>
        ))}
        {skipped.length > MOST_SKIPPED && (
          <p className="danger">{count(skipped.length - MOST_SKIPPED, 'more sitemap')} failed too.</p>
        )}
        {task && <p>{task.label}</p>}
      </div>
      <div className="row">
        {answer && <NextSteps answer={answer} />}
        <button
          type="button"
          className={task ? 'button small' : 'button quiet small'}
          aria-label={task ? undefined : 'Close the report'}
          onClick={() => (task ? task.stopper.abort() : useSiteState.setState({ showsReport: false }))}
        >
          {task ? 'Cancel' : <Icon name="cross" />}
        </button>
      </div>
    </section>
  );
}

function Explanation({ answer: { kind, url, summary, notes } }: { readonly answer: SiteRobots }): ReactNode {
  const outcome = {
    file: 'It is in the editor, and Changes compares your edits with it.',
    withheld: 'Open the file, copy it and paste it here. Run on your own computer, Robotsmith can load any site.',
  };
  return (
    <>
      <p>
        <strong>
          <Prose text={summary} />
        </strong>{' '}
        {kind === 'file' || kind === 'withheld' ? outcome[kind] : 'Your text is unchanged.'}{' '}
        <a href={url} target="_blank" rel="noreferrer">
          Open {url}
        </a>
      </p>
      {notes.map((note) => (
        <p key={note}>
          <Prose text={note} />
        </p>
      ))}
    </>
  );
}

function NextSteps({ answer }: { readonly answer: SiteRobots }): ReactNode {
  const sitemaps = useSiteState((state) => state.sitemaps);
  const [isPasting, setPasting] = useState(false);
  const step = (label: string, run: () => void): ReactNode => (
    <button type="button" className="button small" onClick={run}>
      {label}
    </button>
  );

  if (answer.kind === 'missing') return step('Compare with having no file', compareWithNothing);
  if (answer.kind === 'file') {
    const handleImport = (): void =>
      void import('../../model/site/import-sitemaps.ts')
        .then(({ importSitemaps }) => importSitemaps(sitemaps, answer.page.isPublic))
        .catch(notifyError);
    return sitemaps.length > 0 && step(`Import URLs from ${count(sitemaps.length, 'sitemap')}`, handleImport);
  }
  return (
    <>
      {step('Paste the file', () => setPasting(true))}
      {isPasting && (
        <PasteDialog
          title="Paste the site's file"
          action="Use this file"
          onText={(text) => openPasted(answer, text)}
          onClose={() => setPasting(false)}
        >
          Open{' '}
          <a href={answer.url} target="_blank" rel="noreferrer">
            {answer.url}
          </a>{' '}
          and copy all of it. It goes into the editor, and Changes compares your edits with it.
        </PasteDialog>
      )}
    </>
  );
}

function compareWithNothing(): void {
  updateDraft({ baseline: { text: '', label: 'the live site, which has no file' } });
  showTab('changes');
}
