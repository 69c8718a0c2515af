import { useId, useRef, type ReactNode } from 'react';
import { groupBy } from '../../../base/group-by.ts';
import { code, say } from '../../../base/message.ts';
import { listOf } from '../../../base/wording.ts';
import { letSee, pathToCheck, type Unseen } from '../../../meta/page-checks.ts';
import { makeEdit } from '../../model/editing.ts';
import { model } from '../../model/page.ts';
import { fetchAndReadPage } from '../../model/read-page.ts';
import { LineLink } from '../../ui/LineLink.tsx';
import { Prose } from '../../ui/Prose.tsx';
import { updateForm, useForm } from './form-state.ts';

interface Props {
  readonly page: ReturnType<typeof pathToCheck>;
  readonly unseen: readonly Unseen[];
}

export function PageCheck({ page, unseen }: Props): ReactNode {
  const id = useId();
  const { pageUrl } = useForm();
  const path = 'path' in page ? page.path : '/';
  const input = useRef<HTMLInputElement>(null);
  function allow({ engine }: Unseen): void {
    // The button goes with the warning, and must not take the focus with it.
    if (makeEdit(model, (robots) => letSee(robots, path, engine))) input.current?.focus();
  }
  return (
    <div className="meta-field">
      <h2>
        <label htmlFor={id}>The page’s URL</label>
      </h2>
      <div className="row page-url">
        <input
          id={id}
          ref={input}
          className="input small mono"
          placeholder="/old-offer.html"
          spellCheck={false}
          value={pageUrl}
          onChange={({ target }) => updateForm({ pageUrl: target.value })}
        />
        <button
          type="button"
          className="button small"
          disabled={pageUrl.trim() === ''}
          onClick={() => void fetchAndReadPage(model)}
        >
          Fetch its tags
        </button>
      </div>
      <div className="stack" aria-live="polite">
        {unseen.length === 0 && (
          <p className="hint">
            <Prose
              text={
                'why' in page
                  ? page.why
                  : say`robots.txt lets these engines fetch ${code(path)}, so they can see the tag.`
              }
            />
          </p>
        )}
        {[...groupBy(unseen, ({ line }) => line)].map(([line, blocked]) => (
          <Blocked key={line} path={path} line={line} blocked={blocked} onAllow={() => allow(blocked[0]!)} />
        ))}
      </div>
    </div>
  );
}

interface BlockedProps {
  readonly path: string;
  readonly line: number;
  readonly blocked: readonly Unseen[];
  readonly onAllow: () => void;
}

function Blocked({ path, line, blocked, onAllow }: BlockedProps): ReactNode {
  const hidesNoindex = blocked.some((unseen) => unseen.hidesNoindex);
  const names = listOf(
    blocked.map(({ engine }) => engine.label),
    Infinity,
  );
  return (
    <div className={`callout meta-field ${hidesNoindex ? 'error' : 'warning'}`}>
      <p>
        <b>{names} will never see the tag</b>, and may list the URL anyway. <LineLink line={line} /> of robots.txt
        blocks <Prose text={say`${code(path)}.`} />
        {hidesNoindex && ' To leave search results, a page has to stay open to crawling.'}
      </p>
      <button type="button" className="button small" onClick={onAllow}>
        Allow this URL
      </button>
    </div>
  );
}
