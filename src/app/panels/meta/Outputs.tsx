import type { ReactNode } from 'react';
import { checkRules } from '../../../meta/checks.ts';
import { ranked, type MetaFinding } from '../../../meta/finding.ts';
import { defaultRule, type ResolvedForm } from '../../../meta/resolve-form.ts';
import { writeHeaders, writeTags } from '../../../meta/write.ts';
import { CodeBlock } from '../../ui/CodeBlock.tsx';
import { Findings } from './Findings.tsx';

interface Props {
  readonly resolved: ResolvedForm;
  /** False while the same checks stand beside a page that was read. */
  readonly showsChecks: boolean;
  /** Set if the page's URL is of a file that is not HTML. */
  readonly fileEnding: string | undefined;
}

/** The field at fault may be folded away, so whatever is missing from the output is also named beside it. */
function leftOut({ allRobots, bots }: ResolvedForm): MetaFinding[] {
  return [allRobots, ...bots]
    .flatMap(({ nameProblem, problems, settings }) =>
      nameProblem && settings.length > 0 ? [nameProblem] : [...problems.values()],
    )
    .map((problem) => ({ code: 'meta-bad-value', severity: 'error', message: `A choice is left out. ${problem}` }));
}

export function Outputs({ resolved, showsChecks, fileEnding }: Props): ReactNode {
  const isDefault = resolved.rules.length === 0;
  const rules = isDefault ? [defaultRule] : resolved.rules;
  const checks = showsChecks ? checkRules(resolved.rules).filter(({ code }) => code !== 'meta-default') : [];
  return (
    <section className="stack">
      {fileEnding ? (
        <p className="callout">
          A <code>{fileEnding}</code> file cannot hold a meta tag. Send the header instead: the configuration for your
          server is below.
        </p>
      ) : (
        <div className="meta-field">
          <h2>
            Tag{' '}
            <span className="muted">
              for the page’s <code>&lt;head&gt;</code>
            </span>
          </h2>
          <CodeBlock text={writeTags(rules)} what="the tag" />
        </div>
      )}
      <div className="meta-field">
        <h2>
          {fileEnding ? 'Header' : 'Or header'} <span className="muted">for any file, PDFs and images too</span>
        </h2>
        <CodeBlock text={writeHeaders(rules)} what="the header" />
        {isDefault && <p className="hint">These are the defaults, so the page needs neither.</p>}
      </div>
      <Findings name="Problems in these rules" findings={ranked([...leftOut(resolved), ...checks])} />
    </section>
  );
}
