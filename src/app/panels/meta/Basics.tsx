import type { ReactNode } from 'react';
import { findDirective } from '../../../meta/directives.ts';
import { isOn, presetsAt, toggle, withChoice, withoutLostGoals } from '../../../meta/presets.ts';
import type { ResolvedForm } from '../../../meta/resolve-form.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { DirectiveField } from './DirectiveField.tsx';
import { updateForm, useForm } from './form-state.ts';

const QUESTIONS = [
  { question: 'May search engines list this page?', yes: 'index', no: 'noindex' },
  { question: 'May they follow its links?', yes: 'follow', no: 'nofollow' },
];

export function Basics({ resolved, now }: { readonly resolved: ResolvedForm; readonly now: number }): ReactNode {
  const { allRobots } = useForm();
  const presets = presetsAt(now);
  const adjustable = presets.filter((preset) => preset.adjustable && isOn(preset, allRobots));
  return (
    <>
      {QUESTIONS.map(({ question, yes, no }) => (
        <div key={no} className="meta-field">
          <h2>{question}</h2>
          <Segmented
            name={question}
            options={[
              { value: true, label: `Yes (${yes})` },
              { value: false, label: `No (${no})` },
            ]}
            value={!(no in allRobots)}
            onChange={(may) =>
              updateForm({
                allRobots: withoutLostGoals(allRobots, withChoice(allRobots, no, may ? null : ''), presets),
              })
            }
          />
        </div>
      ))}
      <div className="meta-field">
        <h2>Or pick a goal</h2>
        <div className="row presets">
          {presets.map((preset) => (
            <button
              key={preset.label}
              type="button"
              className="button small"
              aria-pressed={isOn(preset, allRobots)}
              onClick={() => updateForm({ allRobots: toggle(preset, allRobots, presets) })}
            >
              {isOn(preset, allRobots) && <Icon name="check" />}
              {preset.label}
            </button>
          ))}
        </div>
      </div>
      {adjustable
        .flatMap(({ choices }) => Object.keys(choices))
        .map((name) => (
          <DirectiveField
            key={name}
            directive={findDirective(name)!}
            choices={allRobots}
            part={resolved.allRobots}
            // Clearing the field must not take it away while someone is typing in it.
            onChange={(choices) => updateForm({ allRobots: { [name]: '', ...choices } })}
          />
        ))}
    </>
  );
}
