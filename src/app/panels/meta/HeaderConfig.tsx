import { useId, type ReactNode } from 'react';
import { InputError } from '../../../base/input-error.ts';
import type { RobotRule } from '../../../meta/rules.ts';
import { senderOf, type HeaderPlan } from '../../../publish/header-plan.ts';
import type { Hidden } from '../../../publish/hidden.ts';
import { impliedFolder, impliedType } from '../../../publish/scope.ts';
import { headerSenders } from '../../../publish/servers.ts';
import type { KnownUrl } from '../../../url/known-url.ts';
import { ConfigBlock } from '../../ui/ConfigBlock.tsx';
import { Prose } from '../../ui/Prose.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { updateForm, useForm } from './form-state.ts';
import { Reach } from './Reach.tsx';

const SCOPES = [
  { value: 'page', label: 'One URL' },
  { value: 'folder', label: 'A folder' },
  { value: 'types', label: 'File types' },
  { value: 'site', label: 'Whole site' },
] as const;
const LABELS = { page: 'Address to cover', folder: 'Folder', types: 'File endings' };

interface Props {
  readonly rules: readonly RobotRule[];
  readonly plan: HeaderPlan | InputError;
  readonly page: KnownUrl | undefined;
  readonly hidden: readonly Hidden[];
}

export function HeaderConfig({ rules, plan, page, hidden }: Props): ReactNode {
  const problemId = useId();
  const form = useForm();
  const { scope, pageUrl } = form;
  const { kind } = scope;
  const sender = senderOf(form);
  const typed = { ...scope, page: pageUrl, site: '' }[kind];
  const placeholders = {
    page: '/docs/price-list.pdf',
    folder: impliedFolder(pageUrl) || '/drafts/',
    types: impliedType(pageUrl),
  };
  const isRefused = plan instanceof InputError && typed !== '';
  return (
    <>
      <div className="row">
        <select
          className="input small"
          aria-label="Server or host"
          value={sender.id}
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
          onChange={(chosen) => updateForm({ scope: { ...scope, kind: chosen } })}
        />
        {kind !== 'site' && (
          <input
            className="input small mono scope-field"
            aria-label={LABELS[kind]}
            placeholder={placeholders[kind]}
            spellCheck={false}
            aria-invalid={isRefused}
            aria-describedby={problemId}
            value={typed}
            onChange={({ target: { value } }) =>
              updateForm(kind === 'page' ? { pageUrl: value } : { scope: { ...scope, [kind]: value } })
            }
          />
        )}
      </div>
      {plan instanceof InputError ? (
        <p id={problemId} className={isRefused ? 'danger' : 'muted'} role="alert">
          <Prose text={plan.wording} />
        </p>
      ) : (
        <>
          <Reach rules={rules} plan={plan} page={page} hidden={hidden} />
          <ConfigBlock config={plan.config} label={sender.label} />
        </>
      )}
    </>
  );
}
