import { useId, useRef, type ReactNode } from 'react';
import { count, listOf, shorten } from '../../../base/wording.ts';
import { engines } from '../../../meta/engines.ts';
import type { MetaForm } from '../../../meta/form.ts';
import type { ResolvedForm, ResolvedPart } from '../../../meta/resolve-form.ts';
import { Menu, MenuItem } from '../../ui/Menu.tsx';
import { Prose } from '../../ui/Prose.tsx';
import { DirectiveList } from './DirectiveList.tsx';
import { Fold } from './Fold.tsx';
import { updateForm, useForm } from './form-state.ts';

type Bot = MetaForm['bots'][number];

export function BotRules({ resolved }: { readonly resolved: ResolvedForm }): ReactNode {
  const { bots } = useForm();
  const adder = useRef<HTMLDivElement>(null);
  const add = (name: string): void => updateForm({ bots: [...bots, { name, choices: {} }] });
  function remove(index: number): void {
    updateForm({ bots: bots.toSpliced(index, 1) });
    adder.current?.querySelector('button')?.focus();
  }
  const named = resolved.bots.map(({ robot }) => shorten(robot, 20)).filter(Boolean);
  return (
    <Fold title="Rules for one robot" detail={listOf(named, 2)}>
      <p className="hint">These add to the rule for all robots. They can be stricter, but cannot lift it.</p>
      <div ref={adder}>
        <Menu label="Add a robot" className="small">
          {engines
            .filter(({ robots }) => !named.includes(robots[0]))
            .map(({ label, robots: [name] }) => (
              <MenuItem key={name} detail={label} onSelect={() => add(name)}>
                {name}
              </MenuItem>
            ))}
          <MenuItem onSelect={() => add('')}>Another name</MenuItem>
        </Menu>
      </div>
      {bots.map((bot, index) => (
        <BotRule
          key={index}
          bot={bot}
          part={resolved.bots[index]!}
          onChange={(changed) => updateForm({ bots: bots.with(index, changed) })}
          onRemove={() => remove(index)}
        />
      ))}
    </Fold>
  );
}

interface Props {
  readonly bot: Bot;
  readonly part: ResolvedPart;
  readonly onChange: (bot: Bot) => void;
  readonly onRemove: () => void;
}

function BotRule({ bot, part, onChange, onRemove }: Props): ReactNode {
  const problemId = useId();
  return (
    <fieldset className="bot-rule" aria-label={`Rule for ${shorten(bot.name) || 'a robot'}`}>
      <div className="row">
        <input
          className="input small mono"
          aria-label="Robot’s name"
          placeholder="examplebot"
          spellCheck={false}
          aria-invalid={part.nameProblem !== null}
          aria-describedby={problemId}
          value={bot.name}
          onChange={({ target }) => onChange({ ...bot, name: target.value })}
        />
        <button type="button" className="button quiet small push" onClick={onRemove}>
          Remove
        </button>
      </div>
      <p id={problemId} className="hint danger" role="alert">
        <Prose text={part.nameProblem ?? ''} />
      </p>
      <Fold title={count(part.settings.length, 'directive')} startsOpen={Object.keys(bot.choices).length === 0}>
        <DirectiveList
          hasBasics
          choices={bot.choices}
          part={part}
          onChange={(choices) => onChange({ ...bot, choices })}
        />
      </Fold>
    </fieldset>
  );
}
