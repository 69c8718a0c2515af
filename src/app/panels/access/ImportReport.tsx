import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { count } from '../../../base/wording.ts';
import { hasOverflowed, missingSitemaps, reportsIn, type FileResult } from '../../../lists/results.ts';
import type { ImportedList } from '../../model/draft.ts';
import type { Progress } from '../../model/jobs/job.ts';
import { addLists, clearList, recipeOf } from '../../model/lists/import-lists.ts';
import type { ChosenFile } from '../../model/lists/read-chosen.ts';
import type { Passing } from '../../model/open-draft.ts';
import { desk, model, useDesk, useList, useProgress } from '../../model/page.ts';
import { FileButton } from '../../ui/FileButton.tsx';
import { Prose } from '../../ui/Prose.tsx';
import { FileReport } from './FileReport.tsx';
import './import.css';

/** The reports of more files than this start folded. */
const MOST_OPEN = 2;
const SAVING = { saving: 'saving…', saved: 'saved in this browser', failed: 'not saved' };

/** For a button that goes away when it is used, which would leave the keyboard nowhere. */
function leaving(action: () => void): () => void {
  return () => {
    document.getElementById('import')?.focus();
    action();
  };
}

export default function ImportReport(): ReactNode {
  const imported = useDesk(({ draft }) => draft.list);
  const refusal = useDesk(({ passing }) => passing.importRefusal);
  const progress = useProgress(model.jobs.import);
  return (
    <>
      {progress && <Reading progress={progress} />}
      {refusal && <Refusal refusal={refusal} hasList={imported !== null} />}
      {imported && <Summary imported={imported} />}
    </>
  );
}

function Reading({ progress: { share, done: urls = 0 } }: { readonly progress: Progress }): ReactNode {
  return (
    <div className="callout import row">
      <progress aria-label="Import" value={share || undefined} />
      <span className="import-count">{urls === 0 ? 'Reading…' : `${count(urls, 'URL')} so far`}</span>
      <button type="button" className="button small" onClick={leaving(() => model.jobs.import.cancel())}>
        Cancel
      </button>
    </div>
  );
}

function Refusal({
  refusal,
  hasList,
}: {
  readonly refusal: NonNullable<Passing['importRefusal']>;
  readonly hasList: boolean;
}): ReactNode {
  return (
    <div className="callout warning import" role="alert">
      <div className="row">
        <strong>No URLs were imported.</strong>
        {hasList && 'Your earlier list is unchanged.'}
        <button
          type="button"
          className="button quiet small push"
          onClick={leaving(() => desk.pass({ importRefusal: null }))}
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

function Summary({ imported }: { readonly imported: ImportedList }): ReactNode {
  const { results } = imported;
  const list = useList() ?? imported.urls;
  const saving = useStore(model.autosave.status, (status) => status.list);
  const leftOut = results.filter((result) => 'leftOut' in result).length;
  const read = results.length - leftOut;
  const files = (
    <ul className="import-files">
      <Reports results={results} files={recipeOf(imported).files} only="read" />
    </ul>
  );
  return (
    <section className="callout import" aria-label="Imported list">
      <div className="row">
        <strong>{count(list.size, 'imported URL')}</strong>
        <span className="muted">{SAVING[saving]}</span>
        <span className="push">
          <FileButton
            className="button quiet small"
            testId="add-files"
            multiple
            onFiles={(added) => void addLists(model, added)}
          >
            Add files
          </FileButton>
          <button type="button" className="button quiet small" onClick={leaving(() => clearList(model))}>
            Clear list
          </button>
        </span>
      </div>
      {saving === 'failed' && (
        <p className="danger" role="alert">
          This browser's storage is full or blocked, so the list will be gone after a reload.
        </p>
      )}
      {leftOut > 0 && (
        <div className="import-left-out">
          <strong>{count(leftOut, 'file was', 'files were')} left out:</strong>
          <ul className="import-files">
            <Reports results={results} only="left out" />
          </ul>
        </div>
      )}
      {read <= MOST_OPEN ? (
        files
      ) : (
        <details open={hasOverflowed(reportsIn(results)) || missingSitemaps(results).size > 0}>
          <summary>From {count(read, 'file')}</summary>
          {files}
        </details>
      )}
    </section>
  );
}
