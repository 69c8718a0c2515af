import { useState, type ReactNode } from 'react';
import { code, say } from '../../../base/message.ts';
import { count, formatNumber } from '../../../base/wording.ts';
import { describeAnswer } from '../../../fetch/describe-answer.ts';
import type { SiteRobots } from '../../../fetch/load-robots.ts';
import { originOf, robotsAddress } from '../../../url/site.ts';
import { selectSiteAnswer } from '../../model/derived.ts';
import { model, showTab, useDesk, useProgress } from '../../model/page.ts';
import { closeSiteReport, compareWithNoFile, openPasted } from '../../model/site/load-site.ts';
import ImportSitemapsButton from '../../parts/ImportSitemapsButton.tsx';
import { startLoading } from '../../parts/starts.ts';
import { ExternalLink } from '../../ui/ExternalLink.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { PasteDialog } from '../../ui/PasteDialog.tsx';
import { Prose } from '../../ui/Prose.tsx';

const MOST_SKIPPED = 3;
const TONES = { file: '', missing: 'warning', html: 'warning', withheld: '', failed: 'error' } as const;

/** What the site answered, what crawlers make of that, and what can be done next. */
export default function SiteReport(): ReactNode {
  const answer = useDesk(selectSiteAnswer);
  const skipped = useDesk(({ passing }) => passing.skippedSitemaps);
  const task = useProgress(model.jobs.site);
  return (
    <section className={`callout ${answer ? TONES[answer.kind] : ''}`} aria-label="The site's answer">
      <div className="site-report-text">
        {answer && <Explanation answer={answer} />}
        {skipped.slice(0, MOST_SKIPPED).map(({ url, reason }) => (
          <p key={url} className="danger">
            <Prose text={say`${code(url)} was not imported. ${reason}`} />
          </p>
        ))}
        {skipped.length > MOST_SKIPPED && (
          <p className="danger">{count(skipped.length - MOST_SKIPPED, 'more sitemap')} failed too.</p>
        )}
        {task && (
          <p>
            {task.total === undefined
              ? 'Asking the site for its robots.txt…'
              : `Fetched ${formatNumber(task.done ?? 0)} of ${count(task.total, 'sitemap')}…`}
          </p>
        )}
      </div>
      <div className="row">
        {answer && <NextSteps answer={answer} />}
        <button
          type="button"
          className={task ? 'button small' : 'button quiet small'}
          aria-label={task ? undefined : 'Close the report'}
          onClick={() => closeSiteReport(model)}
        >
          {task ? 'Cancel' : <Icon name="cross" />}
        </button>
      </div>
    </section>
  );
}

function Explanation({ answer }: { readonly answer: SiteRobots }): ReactNode {
  const { kind } = answer;
  const { summary, notes } = describeAnswer(answer);
  const url = robotsAddress(answer.origin);
  const outcome = {
    file: 'Edits here do not change it until you put the new file on your site.',
    withheld:
      'Open the link, copy all the text, and choose Paste the file. If you run Robotsmith on your own computer, it can load any site.',
  };
  return (
    <>
      <p>
        <strong>
          <Prose text={summary} />
        </strong>{' '}
        {kind === 'file' || kind === 'withheld' ? outcome[kind] : kind !== 'missing' && 'Your text is unchanged.'}{' '}
        <ExternalLink href={url}>Open {url}</ExternalLink>
      </p>
      {notes.map((note, index) => (
        <p key={index}>
          <Prose text={note} />
        </p>
      ))}
    </>
  );
}

function NextSteps({ answer }: { readonly answer: SiteRobots }): ReactNode {
  const isCompared = useDesk(({ draft }) => draft.baseline.source.kind === 'no-live-file');
  const url = robotsAddress(answer.origin);
  const [isPasting, setPasting] = useState(false);
  const step = (label: string, run: () => void): ReactNode => (
    <button type="button" className="button small" onClick={run}>
      {label}
    </button>
  );

  if (answer.kind === 'missing') {
    return (
      !isCompared &&
      step('See what my file would change', () => {
        compareWithNoFile(model);
        showTab('changes');
      })
    );
  }
  if (answer.kind === 'file') {
    // A site that has moved, as to its www name, has its pages there, and this draft would cover none of them.
    const home = originOf(answer.url);
    const hasMoved = home !== null && home !== answer.origin && answer.url === robotsAddress(home);
    return (
      <>
        {hasMoved && step(`Work on ${home}`, () => startLoading(home))}
        <ImportSitemapsButton publicOnly={answer.isPublic} className="button small" />
      </>
    );
  }
  return (
    <>
      {step('Paste the file', () => setPasting(true))}
      {isPasting && (
        <PasteDialog
          title="Paste the site's file"
          action="Use this file"
          onText={(text) => openPasted(model, answer, text)}
          onClose={() => setPasting(false)}
        >
          Open <ExternalLink href={url}>{url}</ExternalLink> and copy all of it. It goes into the editor, and Changes
          compares your edits with it.
        </PasteDialog>
      )}
    </>
  );
}
