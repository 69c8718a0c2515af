import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { count } from '../../../base/wording.ts';
import type { ImportedList } from '../../model/draft.ts';
import type { Progress } from '../../model/jobs/job.ts';
import { addLists, clearList, recipeOf } from '../../model/lists/import-lists.ts';
import type { Passing } from '../../model/open-draft.ts';
import { desk, model, useDesk, useProgress } from '../../model/page.ts';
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
          refusal.results.map((result, index) => <FileReport key={index} result={result} />)
        )}
      </ul>
    </div>
  );
}

function Summary({ imported }: { readonly imported: ImportedList }): ReactNode {
  const { urls: list, results } = imported;
  const recipe = recipeOf(imported);
  const saving = useStore(model.autosave.status, (status) => status.list);
  const firstChosen = results.length - recipe.files.length;
  const leftOut = results.filter((result) => 'leftOut' in result).length;
  const added = results
    .flatMap((result) => ('reports' in result ? result.reports : []))
    .reduce((sum, report) => sum + report.added, 0);
  const files = (
    <ul className="import-files">
      {results.map((result, index) => (
        <FileReport key={index} result={result} chosen={recipe.files[index - firstChosen]} />
      ))}
      {added > list.size && (
        <li className="muted">{count(added - list.size, 'bare path')} folded into the matching full URLs.</li>
      )}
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
      {results.length <= MOST_OPEN ? (
        files
      ) : (
        <details>
          <summary>
            From {count(results.length - leftOut, 'file')}
            {leftOut > 0 && `, with ${leftOut} more left out`}
          </summary>
          {files}
        </details>
      )}
    </section>
  );
}
