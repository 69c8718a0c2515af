import { lazy, useCallback, useEffect, useMemo, useRef, useState, useTransition, type ReactNode } from 'react';
import { markProblems } from '../../../editor/diagnostics.ts';
import type { Fix, Problem } from '../../../lint/toolkit/problem.ts';
import { newlyShutOut } from '../../../lint/toolkit/shut-out.ts';
import { parse } from '../../../robots/parse.ts';
import { applyEdits } from '../../../edit/text-edit.ts';
import { count } from '../../../base/wording.ts';
import { applyToEditor, currentRobots } from '../../model/commands.ts';
import { view } from '../../model/editor-view.ts';
import { Job } from '../../model/jobs/job.ts';
import { JobFailure } from '../../parts/JobFailure.tsx';
import { useJob } from '../../model/jobs/use-job.ts';
import { notifyError } from '../../ui/notices.ts';
import { useStore } from '../../model/store.ts';
import { Boundary } from '../../ui/Boundary.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useDimming } from '../../ui/use-dimming.ts';
import { BlockWarning, type RiskyFix } from './BlockWarning.tsx';
import { useLintInput, type LintInput } from './lint-input.ts';
import { ProblemList } from './ProblemList.tsx';
import { tidyEditor } from './rewrite.ts';
import './problems.css';

const FixAllDialog = lazy(() => import('./FixAllDialog.tsx'));

const job = new Job<LintInput, Problem[]>(
  () => new Worker(new URL('./lint.worker.ts', import.meta.url), { type: 'module' }),
);

/** A half-typed line is not a mistake yet. */
const PAUSE_MS = 200;
/** Long enough that the list does not flicker with each such pause. */
const LIST_GRACE_MS = 700;

export function ProblemsPanel(): ReactNode {
  const input = useLintInput();
  const list = useStore((state) => state.list);
  const isTyping = useStore((state) => state.isTyping);
  const state = useJob(job, input, list, PAUSE_MS);
  const [showsNotes, setShowsNotes] = useState(false);
  const [isFixingAll, setFixingAll] = useState(false);
  const [risky, setRisky] = useState<RiskyFix | null>(null);
  const [isTidying, startTidying] = useTransition();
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

  const applyFix = useCallback(
    ({ edits, title }: Fix): void => {
      const robots = currentRobots();
      const shutOut = robots.text === text ? newlyShutOut(robots, parse(applyEdits(text, edits))) : [];
      // The row is about to go, and would take the keyboard's place in the page with it.
      if (!view.hasFocus) heading.current?.focus();
      if (shutOut.length > 0) setRisky({ title, shutOut, apply: () => applyToEditor(text, edits) });
      else applyToEditor(text, edits);
    },
    [text],
  );

  useEffect(() => {
    if (isCurrent && currentRobots().text === text) markProblems(view, shown, applyFix);
  }, [isCurrent, text, shown, applyFix]);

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
          onClick={() => startTidying(() => tidyEditor().catch(notifyError))}
        >
          Tidy
        </button>
        {shown.some(({ fixes }) => fixes.some(({ automatic }) => automatic)) && (
          <button type="button" className="button small" onClick={() => setFixingAll(true)}>
            Fix all
          </button>
        )}
      </div>
      <JobFailure job={state} />
      <div className="problems-body" {...listDimming}>
        {shown.length > 0 && <ProblemList problems={shown} text={text} onFix={applyFix} />}
      </div>
      {risky && <BlockWarning fix={risky} onClose={() => setRisky(null)} />}
      <Boundary name="Fix all">
        {isFixingAll && (
          <FixAllDialog input={input} onClose={() => setFixingAll(false)} onDone={() => heading.current?.focus()} />
        )}
      </Boundary>
    </section>
  );
}
