import { useId, type ReactNode } from 'react';
import { say } from '../../../base/message.ts';
import { listOf } from '../../../base/wording.ts';
import type { Directive } from '../../../meta/directives.ts';
import type { Choices } from '../../../meta/form.ts';
import { withChoice } from '../../../meta/presets.ts';
import type { ResolvedPart } from '../../../meta/resolve-form.ts';
import { Prose } from '../../ui/Prose.tsx';
import { ValueInput } from './ValueInput.tsx';

/** One robot's part of the form. */
export interface PartProps {
  readonly choices: Choices;
  readonly part: ResolvedPart;
  readonly onChange: (choices: Choices) => void;
}

function support({ honouredBy, reportedFor = [] }: Directive): string {
  const readers = [...honouredBy, ...reportedFor.map((name) => `reportedly ${name}`)];
  return readers.length > 0 ? `Honoured by ${listOf(readers, Infinity)}.` : 'No engine is known to honour it.';
}

export function DirectiveField({
  directive,
  choices,
  part,
  onChange,
}: PartProps & { readonly directive: Directive }): ReactNode {
  const id = useId();
  const { name, value: kind, offer } = directive;
  const unavailable = part.unavailable.get(name);
  const problem = part.problems.get(name);
  const value = unavailable ? undefined : choices[name];
  const set = (chosen: string | null): void => onChange(withChoice(choices, name, chosen));
  const field = {
    id,
    disabled: Boolean(unavailable),
    'aria-describedby': `${id}-about`,
    'aria-invalid': Boolean(problem),
  };
  return (
    <div className="meta-field directive">
      <label htmlFor={id}>
        {!kind && (
          <input
            {...field}
            type="checkbox"
            checked={value !== undefined}
            onChange={({ target }) => set(target.checked ? '' : null)}
          />
        )}
        <span>
          {offer?.label} <code className="muted">{name}</code>
        </span>
      </label>
      {kind && <ValueInput kind={kind} value={value ?? ''} onChange={set} field={field} />}
      <div id={`${id}-about`} className="hint">
        {problem && (
          <p className="danger" role="alert">
            <Prose text={problem} />
          </p>
        )}
        <p>
          {unavailable && (
            <b>
              <Prose text={say`${unavailable} `} />
            </b>
          )}
          <Prose text={`${directive.does} ${support(directive)}`} />
        </p>
      </div>
    </div>
  );
}
