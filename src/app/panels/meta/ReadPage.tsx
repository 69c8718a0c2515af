import { useId, type ReactNode } from 'react';
import type { PageReading } from '../../../meta/read/read.ts';
import { count, listOf } from '../../../base/wording.ts';
import { Prose } from '../../ui/Prose.tsx';
import { Findings } from './Findings.tsx';
import { paste, restoreChoices, useReading } from './reading-state.ts';

function summaryOf({ rules }: PageReading): string {
  const found = (['tag', 'header'] as const).flatMap((kind) => {
    const amount = rules.filter(({ via }) => via === kind).length;
    return amount > 0 ? [count(amount, kind === 'tag' ? 'tag' : 'header rule')] : [];
  });
  return found.length > 0
    ? `Read ${listOf(found)} into the form.`
    : 'No robots tag or header takes effect here, so the defaults apply.';
}

export function ReadPage(): ReactNode {
  const id = useId();
  const { isOpen, pasted, isFetching, problem, reading, caveats, replaced } = useReading();
  return (
    <details
      className="fold"
      open={isOpen}
      onToggle={({ currentTarget }) => useReading.setState({ isOpen: currentTarget.open })}
    >
      <summary>Read existing tags or headers</summary>
      <div className="stack">
        <div className="meta-field">
          <label htmlFor={id} className="hint">
            Paste tags, a page’s HTML, or its headers from <code>curl -I</code>
          </label>
          <textarea
            id={id}
            className="input mono"
            rows={4}
            spellCheck={false}
            aria-invalid={problem !== null && pasted !== ''}
            aria-describedby={`${id}-result`}
            value={pasted}
            onChange={({ target }) => paste(target.value)}
          />
          <p aria-live="polite" id={`${id}-result`} className={problem ? 'danger' : undefined}>
            <Prose text={isFetching ? 'Fetching the page…' : (problem ?? (reading ? summaryOf(reading) : ''))} />
          </p>
          {replaced && (
            <button type="button" className="link" onClick={restoreChoices}>
              Go back to my own choices
            </button>
          )}
        </div>
        {caveats.map((caveat) => (
          <p key={caveat} className="callout warning">
            <Prose text={caveat} />
          </p>
        ))}
        <Findings name="Problems in the page" findings={reading?.findings ?? []} />
      </div>
    </details>
  );
}
