import type { ReactNode } from 'react';
import { contradictions, describeContradiction, describeExpectation } from '../../../analysis/expectations.ts';
import { writeExpectations } from '../../../analysis/expectations-file.ts';
import { shorten } from '../../../base/wording.ts';
import { withoutPasswords } from '../../../url/passwords.ts';
import { readChosenFile } from '../../model/opening/open-file.ts';
import { model, useDesk, useRobots } from '../../model/page.ts';
import { loadExpectations, unpin } from '../../model/pins.ts';
import { downloadText } from '../../ui/download.ts';
import { FileButton } from '../../ui/FileButton.tsx';
import { LineLink } from '../../ui/LineLink.tsx';
import { Prose } from '../../ui/Prose.tsx';
import { Some } from '../../ui/Some.tsx';

async function load(file: File): Promise<void> {
  const content = await readChosenFile(model, file);
  if (content) loadExpectations(model, file.name, content.text);
}

export function Expectations(): ReactNode {
  const expectations = useDesk((state) => state.draft.expectations);
  const robots = useRobots();
  const checked = expectations
    .map((expectation) => {
      const { allowed, line } = robots.check(expectation.url, expectation.agent);
      return { expectation, line, holds: allowed === expectation.allowed };
    })
    .sort((a, b) => Number(a.holds) - Number(b.holds));
  const [contradiction] = contradictions(expectations);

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
      {contradiction && (
        <p className="callout warning">
          <Prose text={describeContradiction(contradiction)} />
        </p>
      )}
      {checked.length > 0 && (
        <Some items={checked} first={20}>
          {({ expectation, line, holds }) => (
            <div className="row">
              <span className={holds ? 'badge allowed' : 'badge blocked'}>{holds ? 'Holds' : 'Broken'}</span>
              <p>
                <code>{shorten(withoutPasswords(expectation.url), 200)}</code> {describeExpectation(expectation)}.{' '}
                {line !== null && <LineLink line={line} />}
              </p>
              <button
                type="button"
                className="button quiet small push"
                onClick={() => unpin(model, (other) => other === expectation)}
              >
                Unpin<span className="visually-hidden"> {withoutPasswords(expectation.url)}</span>
              </button>
            </div>
          )}
        </Some>
      )}
    </section>
  );
}
