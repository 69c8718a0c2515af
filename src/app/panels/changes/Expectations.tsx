import type { ReactNode } from 'react';
import { messageOf } from '../../../base/input-error.ts';
import {
  describeExpectation,
  readExpectations,
  writeExpectations,
  type Expectation,
} from '../../../analysis/expectations.ts';
import { code, count, shorten } from '../../../base/wording.ts';
import { downloadText } from '../../ui/download.ts';
import { readChosenFile } from '../../model/open-file.ts';
import { useRobots } from '../../model/derived.ts';
import { notify } from '../../ui/notices.ts';
import { updateDraft, useStore } from '../../model/store.ts';
import { FileButton } from '../../ui/FileButton.tsx';
import { LineLink } from '../../ui/LineLink.tsx';
import { Some } from '../../ui/Some.tsx';
import { pinExpectations } from '../../model/pins.ts';

async function load(file: File): Promise<void> {
  const content = await readChosenFile(file);
  if (!content) return;
  try {
    const loaded = readExpectations(content.text);
    pinExpectations(loaded);
    notify({ tone: 'done', message: `Loaded ${count(loaded.length, 'expectation')}.` });
  } catch (error) {
    notify({ tone: 'error', message: `${code(file.name)} was not loaded. ${messageOf(error)}` });
  }
}

export function Expectations(): ReactNode {
  const expectations = useStore((state) => state.draft.expectations);
  const robots = useRobots();
  const checked = expectations
    .map((expectation) => {
      const { allowed, line } = robots.check(expectation.url, expectation.agent);
      return { expectation, line, holds: allowed === expectation.allowed };
    })
    .sort((a, b) => Number(a.holds) - Number(b.holds));
  const remove = (gone: Expectation): void =>
    updateDraft({ expectations: expectations.filter((other) => other !== gone) });

  return (
    <section className="stack expectations" aria-label="Expectations">
      <div className="row">
        <h2>Expectations</h2>
        <FileButton className="button small push" testId="expectations-file" onFiles={([file]) => void load(file)}>
          Load expectations
        </FileButton>
        <button
          type="button"
          className="button small"
          disabled={expectations.length === 0}
          onClick={() => downloadText('expectations.txt', writeExpectations(expectations))}
        >
          Save expectations
        </button>
      </div>
      <p className="muted">
        Verdicts that must not change. Pin one under More, beside any verdict in Access. Kept in git, the saved file
        lets <code>robotsmith test</code> guard them too.
      </p>
      {checked.length > 0 && (
        <Some items={checked} first={20}>
          {({ expectation, line, holds }) => (
            <div className="row">
              <span className={holds ? 'badge allowed' : 'badge blocked'}>{holds ? 'Holds' : 'Broken'}</span>
              <p>
                <code>{shorten(expectation.url, 200)}</code> {describeExpectation(expectation)}.{' '}
                {line !== null && <LineLink line={line} />}
              </p>
              <button type="button" className="button quiet small push" onClick={() => remove(expectation)}>
                Unpin<span className="visually-hidden"> {expectation.url}</span>
              </button>
            </div>
          )}
        </Some>
      )}
    </section>
  );
}
