import type { ReactNode } from 'react';
import type { RobotRule } from '../../../meta/rules.ts';
import { writeNextMetadata } from '../../../meta/write.ts';
import { CodeBlock } from '../../ui/CodeBlock.tsx';
import { ConfigBlock } from '../../ui/ConfigBlock.tsx';
import { Prose } from '../../ui/Prose.tsx';
import { ControlledFold, Fold, type FoldState } from './Fold.tsx';

const NOTHING_CHOSEN = <p className="muted">Only the defaults apply, so there is nothing to set up yet.</p>;

interface Props {
  readonly rules: readonly RobotRule[];
  readonly serverConfig: ReactNode;
  readonly serverFold: FoldState;
}

export function MoreOutputs({ rules, serverConfig, serverFold }: Props): ReactNode {
  const metadata = {
    where: 'Export this from the `page` or `layout`, which must be a Server Component. It writes the tags.',
    text: writeNextMetadata(rules),
    caution: 'In a layout it covers every page below, except those that set `robots` or `other` themselves.',
  };
  return (
    <div>
      <ControlledFold
        {...serverFold}
        title="Send the header from your server"
        detail="nginx, Apache, Caddy, Netlify, Cloudflare, Vercel, Next.js"
      >
        {rules.length > 0 ? serverConfig : NOTHING_CHOSEN}
      </ControlledFold>
      <Fold title="Write the tags with Next.js metadata">
        {rules.length > 0 ? <ConfigBlock config={metadata} label="Next.js metadata" /> : NOTHING_CHOSEN}
      </Fold>
      <Fold title="Keep part of a page out of snippets">
        <CodeBlock text="<span data-nosnippet>Text that results must not quote.</span>" what="the attribute" />
        <p className="muted">
          <Prose text="Google honours it on `span`, `div` and `section`, and Bing is reported to on any element. Every value turns it on, even `false`." />
        </p>
      </Fold>
    </div>
  );
}
