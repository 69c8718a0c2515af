import { lazy, useCallback, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { count } from '../../../base/wording.ts';
import { markProblems } from '../../../editor/diagnostics.ts';
import type { Fix, Problem } from '../../../lint/toolkit/problem.ts';
import { selectRobots } from '../../model/derived.ts';
import { applyFix } from '../../model/editing.ts';
import { Background } from '../../model/jobs/background.ts';
import { Job } from '../../model/jobs/job.ts';
import { useJob } from '../../model/jobs/use-job.ts';
import { desk, model, useDesk, useList, useProgress } from '../../model/page.ts';
import { view } from '../../parts/editor-view.ts';
import { JobStatus } from '../../parts/JobStatus.tsx';
import { Boundary } from '../../ui/Boundary.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useDimming } from '../../ui/use-dimming.ts';
import { useLintInput } from './lint-input.ts';
import type { LintJobInput } from './lint.worker.ts';
import { ProblemList } from './ProblemList.tsx';
import { tidyEditor } from './rewrite.ts';
import './problems.css';

const FixAllDialog = lazy(() => import('./FixAllDialog.tsx'));

const background = new Background<LintJobInput, Problem[]>(
  () => new Worker(new URL('./lint.worker.ts', import.meta.url), { type: 'module' }),
);

/** A half-typed line is not a mistake yet. */
const PAUSE_MS = 200;
/** Long enough that the list does not flicker with each such pause. */
const LIST_GRACE_MS = 700;

export function ProblemsPanel(): ReactNode {
  const input = useLintInput();
  const list = useList();
  const isTyping = useDesk((state) => state.isTyping);
  const state = useJob(
    background,
    useMemo(() => ({ ...input, list }), [input, list]),
    PAUSE_MS,
  );
  const [showsNotes, setShowsNotes] = useState(false);
  const [isFixingAll, setFixingAll] = useState(false);
  const [tidying] = useState(() => new Job());
  const isTidying = useProgress(tidying) !== null;
  const heading = useRef<HTMLHeadingElement>(null);

  const all = state.last?.output;
  const text = state.last?.input.text ?? '';
  const isCurrent = state.isCurrent && !isTyping;
  const listDimming = useDimming(!isCurrent && state.error === null, isTyping ? 0 : LIST_GRACE_MS);
  const tidyDimming = useDimming(isTidying);
  const shown = useMemo(
    () => all?.filter(({ severity }) => showsNotes || severity !== 'note') ?? [],
    [all, showsNotes],
  );
  const notes = all?.filter(({ severity }) => severity === 'note').length ?? 0;
  const problems = (all?.length ?? 0) - notes;

  const handleFix = useCallback(
    (fix: Fix): void => {
      // The row is about to go, and would take the keyboard's place in the page with it.
      if (!view.hasFocus) heading.current?.focus();
      void applyFix(model, text, fix);
    },
    [text],
  );

  useEffect(() => () => tidying.cancel(), [tidying]);

  useEffect(() => {
    if (isCurrent && selectRobots(desk.state).text === text) markProblems(view, shown, handleFix);
  }, [isCurrent, text, shown, handleFix]);

  return (
    <section className="problems" aria-labelledby="problems-title">
      <div className="row">
        <h2 id="problems-title" ref={heading} tabIndex={-1}>
          Problems
        </h2>
        <output className="muted">
          {all &&
            (problems > 0 ? (
              problems
            ) : (
              <span className="problems-none">
                <Icon name="check" /> None
              </span>
            ))}
        </output>
        {notes > 0 && (
          <button
            type="button"
            className="button quiet small muted"
            aria-expanded={showsNotes}
            onClick={() => setShowsNotes(!showsNotes)}
          >
            {count(notes, 'note')}
            <Icon name={showsNotes ? 'down' : 'right'} />
          </button>
        )}
        <button
          type="button"
          className="button quiet small push"
          title="Even out keys and spacing, and remove rules that change nothing"
          {...tidyDimming}
          onClick={() => void tidyEditor(tidying)}
        >
          Tidy
        </button>
        {shown.some(({ fixes }) => fixes.some(({ automatic }) => automatic)) && (
          <button type="button" className="button small" onClick={() => setFixingAll(true)}>
            Fix all
          </button>
        )}
      </div>
      <JobStatus state={state} doing="Looking for problems" />
      <JobStatus
        state={{ job: tidying, error: null, cancel: () => tidying.cancel(), retry: () => void tidyEditor(tidying) }}
        doing="Tidying"
      />
      <div className="problems-body" {...listDimming}>
        {shown.length > 0 && <ProblemList problems={shown} text={text} onFix={handleFix} />}
      </div>
      <Boundary name="Fix all">
        {isFixingAll && (
          <FixAllDialog input={input} onClose={() => setFixingAll(false)} onDone={() => heading.current?.focus()} />
        )}
      </Boundary>
    </section>
  );
}
