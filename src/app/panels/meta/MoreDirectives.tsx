import type { ReactNode } from 'react';
import type { ResolvedForm } from '../../../meta/resolve-form.ts';
import { DirectiveList } from './DirectiveList.tsx';
import { Fold } from './Fold.tsx';
import { updateForm, useForm } from './form-state.ts';

export function MoreDirectives({ resolved }: { readonly resolved: ResolvedForm }): ReactNode {
  const { allRobots, spellOutDefaults } = useForm();
  const chosen = resolved.allRobots.settings.filter(({ directive }) => directive.offer?.section !== 'basics').length;
  return (
    <Fold title="More directives" detail={chosen > 0 && `${chosen} chosen`}>
      <DirectiveList
        hasBasics={false}
        choices={allRobots}
        part={resolved.allRobots}
        onChange={(choices) => updateForm({ allRobots: choices })}
      />
      <fieldset className="meta-field directive">
        <legend>Defaults</legend>
        <label>
          <input
            type="checkbox"
            checked={spellOutDefaults}
            onChange={({ target }) => updateForm({ spellOutDefaults: target.checked })}
          />
          Spell out the defaults
        </label>
        <p className="hint">
          Writes <code>index</code> and <code>follow</code> where no rule says otherwise. It gains nothing, and for
          Yandex it cancels a ban in any other tag on the page.
        </p>
      </fieldset>
    </Fold>
  );
}
