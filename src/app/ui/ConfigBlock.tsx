import type { ReactNode } from 'react';
import type { Config } from '../../publish/config.ts';
import { CodeBlock } from './CodeBlock.tsx';
import { Prose } from './Prose.tsx';

export function ConfigBlock({ config, label }: { readonly config: Config; readonly label: string }): ReactNode {
  return (
    <>
      <p>
        <Prose text={config.where} />
      </p>
      <CodeBlock text={config.text} what={`the ${label} configuration`} />
      <p className="muted">
        <Prose text={config.caution} />
      </p>
    </>
  );
}
