import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { count, formatNumber, listOf, shorten } from '../../../base/wording.ts';
import { hasOverflowed, missingSitemaps, reportsIn, type FileResult } from '../../../lists/results.ts';
import type { PageCheck } from '../../model/audit/page-check.ts';
import type { ImportedList } from '../../model/draft.ts';
import type { Job, Progress } from '../../model/jobs/job.ts';
import { clearList, recipeOf } from '../../model/lists/import-lists.ts';
import type { ChosenFile } from '../../model/lists/read-chosen.ts';
import type { Passing } from '../../model/open-draft.ts';
import { desk, model, useDesk, useList, useProgress } from '../../model/page.ts';
import { FEW_URLS } from '../../model/table/live-table.tsx';
import { withFocusMoved } from '../../parts/import-focus.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Prose } from '../../ui/Prose.tsx';
import { CheckPagesButton } from './CheckPagesButton.tsx';
import { FileReport } from './FileReport.tsx';
import { AddFilesButton } from './ImportButton.tsx';
import { CheckNote, CheckReport, useNewSitemaps } from './pages/CheckReport.tsx';
import { SiteSitemaps } from './SiteSitemaps.tsx';
import './import.css';

const SAVING = { saving: 'being saved', saved: 'saved in this browser', failed: 'not saved' };

export default function ImportReport(): ReactNode {
  const imported = useDesk(({ draft }) => draft.list);
  const refusal = useDesk(({ passing }) => passing.importRefusal);
  const progress = useProgress(model.jobs.import);
  const checkRefusal = useDesk(({ passing }) => passing.checkRefusal);
  const checking = useProgress(model.jobs.check);
  const hasList = imported !== null;
  return (
    <>
      {progress && (
        <ProgressRow name="Import" job={model.jobs.import} share={progress.share}>
          {progress.done ? `${count(progress.done, 'URL')} so far` : 'Reading…'}
        </ProgressRow>
      )}
      {checking && <Checking progress={checking} />}
      {refusal && <Refusal title="No URLs were imported." refusal={refusal} hasList={hasList} />}
      {checkRefusal && (
        <Refusal title="The pages were not checked." refusal={{ error: checkRefusal }} hasList={hasList} />
      )}
      {imported && <Summary imported={imported} />}
      {imported?.check && <CheckNote check={imported.check} />}
    </>
  );
}

function Checking({ progress: { done = 0, total } }: { readonly progress: Progress }): ReactNode {
  return (
    <ProgressRow name="Checking the pages" job={model.jobs.check} share={total && done / total}>
      {total ? `Checked ${formatNumber(done)} of ${count(total, 'URL')}` : 'Reading robots.txt and the sitemaps…'}
    </ProgressRow>
  );
}

interface ProgressRowProps {
  readonly name: string;
  readonly job: Job;
  readonly share: number | undefined;
  readonly children: ReactNode;
}

function ProgressRow({ name, job, share, children }: ProgressRowProps): ReactNode {
  return (
    <div className="callout import row">
      <progress aria-label={name} value={share || undefined} />
      <span className="import-count">{children}</span>
      <button type="button" className="button small" onClick={withFocusMoved(() => job.cancel())}>
        Cancel
      </button>
    </div>
  );
}

function Refusal({
  title,
  refusal,
  hasList,
}: {
  readonly title: string;
  readonly refusal: NonNullable<Passing['importRefusal']>;
  readonly hasList: boolean;
}): ReactNode {
  return (
    <div className="callout warning import" role="alert">
      <div className="row">
        <strong>{title}</strong>
        {hasList && 'Your earlier list is unchanged.'}
        <button
          type="button"
          className="button quiet small push"
          onClick={withFocusMoved(() => desk.pass({ importRefusal: null, checkRefusal: null }))}
        >
          Dismiss
        </button>
      </div>
      <ul className="import-files">
        {'error' in refusal ? (
          <li>
            <Prose text={refusal.error} />
          </li>
        ) : (
          <Reports results={refusal.results} />
        )}
      </ul>
    </div>
  );
}

interface ReportsProps {
  readonly results: readonly FileResult[];
  /** The files of the last results, where the page still has them. */
  readonly files?: readonly ChosenFile[];
  readonly only?: 'left out' | 'read';
}

function Reports({ results, files = [], only }: ReportsProps): ReactNode {
  const missing = missingSitemaps(results);
  return results.map(
    (result, index) =>
      only !== ('leftOut' in result ? 'read' : 'left out') && (
        <FileReport
          key={index}
          result={result}
          chosen={files[index - results.length + files.length]}
          missing={missing}
        />
      ),
  );
}

/** What the folded report must not hide. */
function alertsIn(results: readonly FileResult[]): string[] {
  const reports = reportsIn(results);
  const leftOut = results.filter((result) => 'leftOut' in result).length;
  const missing = missingSitemaps(results).size;
  const warnings = reports.flatMap((report) => report.warnings).length;
  return [
    hasOverflowed(reports) && 'not every URL fitted',
    leftOut > 0 && `${count(leftOut, 'file')} left out`,
    missing > 0 && `${count(missing, 'sitemap')} missing`,
    warnings > 0 && count(warnings, 'warning'),
  ].filter((alert) => alert !== false);
}

function alertsOf({ reading: { left, isFolder } }: PageCheck, newSitemaps: number): string[] {
  return [
    left > 0 && `${count(left, 'URL')} left unchecked`,
    newSitemaps > 0 && `${count(newSitemaps, 'sitemap')} not checked`,
    isFolder && 'headers not known',
  ].filter((alert) => alert !== false);
}

function Summary({ imported }: { readonly imported: ImportedList }): ReactNode {
  const { results, check } = imported;
  const list = useList() ?? imported.urls;
  const saving = useStore(model.autosave.status, (status) => status.list);
  // A long list needs the room. A short one may be short by mistake, and then the report says why.
  const [chosen, setChosen] = useState<boolean | null>(null);
  const isOpen = chosen ?? list.size <= FEW_URLS;
  const reports = reportsIn(results);
  const newSitemaps = useNewSitemaps(check).length;
  const alerts = [...(check ? alertsOf(check, newSitemaps) : []), ...alertsIn(results)];
  const skipped = reports.reduce(
    (sum, { rows, added, folded, sitemaps }) => sum + (sitemaps ? 0 : rows - added - folded),
    0,
  );
  // A fetched sitemap is named by its address, of which only the end says anything.
  const firstName = reports[0]?.name.replace(/^https?:\/\/[^/]+\/(?=.)/, '') ?? '';
  const files = reports.length === 1 && !check ? shorten(firstName, 30) : count(reports.length, 'file');
  const source = check ? listOf([shorten(check.source, 30), ...(reports.length > 0 ? [files] : [])]) : files;
  return (
    <section className="import" aria-label="Imported list">
      <div className="import-head">
        <p>
          <strong>{count(list.size, check ? 'URL' : 'imported URL')}</strong>{' '}
          <button type="button" className="link muted" aria-expanded={isOpen} onClick={() => setChosen(!isOpen)}>
            from {source}
            {alerts.length > 0 ? (
              <span className="import-warning">: {alerts.join(', ')}</span>
            ) : (
              skipped > 0 && `: ${count(skipped, 'row')} skipped`
            )}
            <Icon name={isOpen ? 'down' : 'right'} />
          </button>
        </p>
        {check && (
          <button type="button" className="link to-problems" onClick={() => desk.store.setState({ showsEditor: true })}>
            See Problems
          </button>
        )}
        <span>
          <CheckPagesButton />
          <AddFilesButton />
          <button type="button" className="button quiet small" onClick={withFocusMoved(() => clearList(model))}>
            Clear list
          </button>
        </span>
      </div>
      {saving === 'failed' && (
        <p className="danger" role="alert">
          This browser's storage is full or blocked, so the list will be gone after a reload.
        </p>
      )}
      <div className="callout" hidden={!isOpen}>
        <ul className="import-files">
          {check && <CheckReport check={check} results={results} />}
          <Reports results={results} only="left out" />
          <Reports results={results} files={recipeOf(imported).files} only="read" />
          <li className="muted">
            The list is {SAVING[saving]}. <SiteSitemaps className="link" />
          </li>
        </ul>
      </div>
    </section>
  );
}
