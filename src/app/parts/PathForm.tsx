import { useEffect, useRef, useState, type ReactNode, type SubmitEvent, type SyntheticEvent } from 'react';
import { say } from '../../base/message.ts';
import { count } from '../../base/wording.ts';
import { findCrawler } from '../../crawlers/catalogue/index.ts';
import type { CheckedEdit } from '../../edit/attempt.ts';
import type { PathRequest } from '../../edit/path.ts';
import type { TargetField } from '../../edit/read-targets.ts';
import { makeEdit } from '../model/editing.ts';
import { isExample, WILL_START_CLEAN } from '../model/example.ts';
import { model, useDesk } from '../model/page.ts';
import { Prose } from '../ui/Prose.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { useDimming } from '../ui/use-dimming.ts';
import { EditCostNote } from './cost/EditCostNote.tsx';
import { CrawlerOptions } from './CrawlerOptions.tsx';
import { EditPreview } from './EditPreview.tsx';
import { JobStatus } from './JobStatus.tsx';
import { fieldsFor, type PathFields } from './path-fields.ts';
import { usePathPlan } from './use-path-plan.ts';

const VERDICTS = [
  { value: false, label: 'Block' },
  { value: true, label: 'Allow' },
];

const KINDS = [
  { value: 'folder', label: 'Folder', field: 'Folder', example: '/drafts/' },
  { value: 'page', label: 'Exact page', field: 'Page', example: '/thank-you' },
  { value: 'ending', label: 'Ends with', field: 'Ending', example: '.pdf' },
  { value: 'parameter', label: 'Has parameter', field: 'Parameter', example: 'sort, page' },
] as const;

interface Props {
  readonly start?: PathRequest;
  readonly inPlace?: boolean;
  readonly onDone: () => void;
}

export default function PathForm({ start, inPlace = false, onDone }: Props): ReactNode {
  const [first] = useState(() => fieldsFor(start));
  const [fields, setFields] = useState(first);
  const change = (changes: Partial<PathFields>): void => setFields({ ...fields, ...changes });
  const [spares, setSpares] = useState(false);
  const { job, text, plan, edit, sparing, cost, isPending } = usePathPlan(fields, spares, inPlace);
  const startsClean = useDesk(({ draft }) => !inPlace && isExample(draft));
  const { mayEndPagination } = plan && 'edit' in plan ? plan : {};
  const { field, example } = KINDS.find(({ value }) => value === fields.kind)!;
  const input = useRef<HTMLInputElement>(null);
  // A form that comes filled in is to be read, and a phone's keyboard would cover it.
  useEffect(() => (first.typed ? undefined : input.current?.focus()), [first]);

  function apply(checked: CheckedEdit): void {
    if (makeEdit(model, text, checked, { inPlace })) onDone();
  }

  // An early click, or Enter straight after the typing, comes before the cost has been read, however quickly that is shown.
  // It makes the edit only if that deletes no rule and changes no listed URL. Otherwise it moves the focus to the button.
  const submittedEarly = useRef<PathFields | null>(null);
  const confirm = useRef<HTMLButtonElement>(null);
  function finishEarlySubmit(): void {
    if (isPending || submittedEarly.current !== fields) return;
    submittedEarly.current = null;
    const touchesList = cost.current?.input.imported && cost.current.output.effects.length > 0;
    if (edit?.lost?.length || touchesList) confirm.current!.focus();
    else if (edit) apply(edit);
  }
  useEffect(finishEarlySubmit);

  function submitEarly(event: SyntheticEvent): void {
    event.preventDefault();
    submittedEarly.current = fields;
    finishEarlySubmit();
  }

  function handleSubmit(event: SubmitEvent): void {
    if (isPending) return submitEarly(event);
    event.preventDefault();
    if (edit) apply(edit);
  }

  return (
    <form className="edit-form" onSubmit={handleSubmit}>
      <div className="row">
        <Segmented
          name="Action"
          options={VERDICTS}
          value={fields.allowed}
          onChange={(allowed) => change({ allowed })}
        />
        <Segmented<TargetField>
          name="Match"
          options={KINDS}
          value={fields.kind}
          onChange={(kind) => change({ kind, targets: null })}
        />
      </div>
      <div className="edit-fields">
        <label>
          {field}
          <input
            ref={input}
            className="input mono"
            value={fields.typed}
            placeholder={example}
            spellCheck={false}
            autoCapitalize="off"
            onChange={({ target }) => change({ typed: target.value, targets: null })}
            onKeyDown={(event) => event.key === 'Enter' && !event.nativeEvent.isComposing && submitEarly(event)}
          />
        </label>
        <label>
          For
          <select className="input" value={fields.token} onChange={({ target }) => change({ token: target.value })}>
            <option value="">All crawlers</option>
            {first.token && !findCrawler(first.token) && (
              <option value={first.token}>{first.token === '*' ? 'Every crawler not named' : first.token}</option>
            )}
            <CrawlerOptions />
          </select>
        </label>
      </div>
      <JobStatus state={job} doing="Working out the rules" />
      <div className="edit-result" {...useDimming(isPending && !cost.isPending)}>
        {plan && 'refusal' in plan ? (
          <p className="callout warning" role="alert">
            <Prose text={plan.refusal} hasNoLinks />{' '}
            {plan.offer && (
              <button
                type="button"
                className="button small"
                disabled={isPending}
                onClick={() => apply(plan.offer!.edit)}
              >
                {plan.offer.label}
              </button>
            )}
          </p>
        ) : edit ? (
          <>
            {sparing?.edit && (
              <label className="row">
                <input type="checkbox" checked={spares} onChange={({ target }) => setSpares(target.checked)} />
                Spare the {count(sparing.urls, 'URL')} with clicks
              </label>
            )}
            <EditCostNote cost={cost} />
            {mayEndPagination && (
              <p className="callout warning">
                This may block the further pages of your lists, through which crawlers find older products and posts.
              </p>
            )}
            {sparing?.edit === null && (
              <p className="muted">
                It would take too many rules to spare the {count(sparing.urls, 'URL')} with clicks.
              </p>
            )}
            <EditPreview text={text} edits={edit.edits} />
            <p className="muted">
              <Prose text={say`Result: ${edit.summary}`} /> {startsClean && WILL_START_CLEAN}
            </p>
          </>
        ) : (
          <p className="muted">
            A blocked page can still be listed in search, and anyone can read robots.txt. Use a login for secrets.
          </p>
        )}
      </div>
      <div className="dialog-actions">
        <button type="button" className="button" onClick={onDone}>
          Cancel
        </button>
        <button ref={confirm} className="button primary" disabled={!isPending && !edit} aria-disabled={isPending}>
          {fields.allowed ? 'Allow' : 'Block'}
        </button>
      </div>
    </form>
  );
}
