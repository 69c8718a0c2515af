import { useId, type ReactNode } from 'react';
import { InputError, orRefusal } from '../../../base/input-error.ts';
import type { RobotRule } from '../../../meta/rules.ts';
import { headerValues } from '../../../meta/write.ts';
import { readScope } from '../../../publish/scope.ts';
import { headerSenders } from '../../../publish/servers.ts';
import { ConfigBlock } from '../../ui/ConfigBlock.tsx';
import { Prose } from '../../ui/Prose.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { updateForm, useForm } from './form-state.ts';

const SCOPES = [
  { value: 'site', label: 'Whole site' },
  { value: 'folder', label: 'A folder' },
  { value: 'types', label: 'File types' },
] as const;
const LABELS = { folder: 'Folder', types: 'File endings' };

interface Props {
  readonly rules: readonly RobotRule[];
  /** The file type to cover until others are typed. */
  readonly fileEnding: string | undefined;
}

export function HeaderConfig({ rules, fileEnding = '.pdf' }: Props): ReactNode {
  const problemId = useId();
  const { platform: platformId, scope: typed } = useForm();
  const { kind } = typed;
  const platform = headerSenders.find(({ id }) => id === platformId) ?? headerSenders[0]!;
  const scope = orRefusal(() => readScope({ ...typed, types: typed.types || fileEnding }));
  const unlists = rules.some(({ settings }) => settings.some(({ directive }) => directive.name === 'noindex'));
  return (
    <>
      <div className="row">
        <select
          className="input small"
          aria-label="Server or host"
          value={platform.id}
          onChange={({ target }) => updateForm({ platform: target.value })}
        >
          {headerSenders.map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </select>
        <Segmented
          name="Send it for"
          options={SCOPES}
          value={kind}
          onChange={(chosen) => updateForm({ scope: { ...typed, kind: chosen } })}
        />
        {kind !== 'site' && (
          <input
            className="input small mono"
            aria-label={LABELS[kind]}
            placeholder={kind === 'folder' ? '/drafts/' : fileEnding}
            spellCheck={false}
            aria-invalid={scope instanceof InputError}
            aria-describedby={problemId}
            value={typed[kind]}
            onChange={({ target }) => updateForm({ scope: { ...typed, [kind]: target.value } })}
          />
        )}
      </div>
      {kind === 'site' && unlists && (
        <p className="callout warning">This takes every page of the site out of search results.</p>
      )}
      {scope instanceof InputError ? (
        <p id={problemId} className="danger" role="alert">
          <Prose text={scope.wording} />
        </p>
      ) : (
        <ConfigBlock config={platform.sendHeader(headerValues(rules), scope)} label={platform.label} />
      )}
    </>
  );
}
