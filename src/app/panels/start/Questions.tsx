import { useDeferredValue, useId, useMemo, useState, type ReactNode, type SubmitEvent } from 'react';
import { summaryParts } from '../../../analysis/standing.ts';
import { InputError, orRefusal } from '../../../base/input-error.ts';
import { fileFor, readFolders, type Answers } from '../../../edit/templates/answers.ts';
import { hosts, type Host } from '../../../edit/templates/hosts.ts';
import type { Robots } from '../../../robots/parse.ts';
import { writeAnswers } from '../../model/answers.ts';
import { isExample, WILL_START_CLEAN } from '../../model/example.ts';
import { siteOfNewText } from '../../model/opening/drafts.ts';
import { desk, model, useDesk, useRobots, useSite } from '../../model/page.ts';
import { firstView, type View } from '../../model/view.ts';
import { describeReplacing } from '../../parts/replacing.ts';
import { notifyError } from '../../ui/notices.ts';
import { Prose } from '../../ui/Prose.tsx';
import { FolderQuestion } from './FolderQuestion.tsx';
import { PurposeQuestion } from './PurposeQuestion.tsx';
import '../../parts/paths.css';
import './questions.css';

type Fields = View['answers'];

function hostCalled(title: string): Host {
  return hosts.find((host) => host.title === title) ?? hosts[0];
}

function answersOf({ host, blocked, typed }: Fields, site: string | null, earlier?: Robots): Answers {
  return {
    host: hostCalled(host),
    blocked: summaryParts.filter(({ title }) => blocked.includes(title)),
    folders: readFolders(typed, site),
    site,
    earlier,
  };
}

export default function Questions({ onDone }: { readonly onDone: () => void }): ReactNode {
  const [otherSite] = useState(() => siteOfNewText(desk));
  const ownSite = useSite();
  const site = otherSite ?? ownSite;
  const ownRobots = useRobots();
  const robots = otherSite ? undefined : ownRobots;
  const earlier = useDesk(({ draft }) => (isExample(draft) ? 'example' : draft.text.trim() && 'own'));
  const [fields, setFields] = useState((otherSite ? firstView : desk.state.view).answers);
  const change = (changes: Partial<Fields>): void => setFields({ ...fields, ...changes });
  const { blocked, typed } = fields;
  const host = hostCalled(fields.host);
  const shown = useDeferredValue(fields);
  const text = useMemo(() => orRefusal(() => fileFor(answersOf(shown, site, robots))), [shown, site, robots]);
  const addsNothing = host.addsTo !== undefined && blocked.length === 0 && typed.trim() === '';
  const hostId = useId();

  function handleSubmit(event: SubmitEvent): void {
    event.preventDefault();
    const answers = orRefusal(() => answersOf(fields, site, robots));
    if (answers instanceof InputError) return;
    writeAnswers(model, answers)
      .then(() => desk.look({ answers: fields }))
      .then(onDone, notifyError);
  }

  return (
    <form className="edit-form questions" onSubmit={handleSubmit}>
      <p className="callout">
        <strong>A robots.txt hides nothing from people.</strong> Anyone can read it and open the folders that it names,
        and some crawlers ignore it. Put anything secret behind a password.
      </p>
      <div className="question">
        <label htmlFor={hostId}>What is your site built with?</label>
        <select
          id={hostId}
          className="input small"
          value={host.title}
          onChange={({ target }) => change({ host: target.value })}
        >
          {hosts.map(({ title }) => (
            <option key={title}>{title}</option>
          ))}
        </select>
        <p className="muted">
          <Prose text={describeHost(host)} />
        </p>
      </div>
      {summaryParts.map((part) => (
        <PurposeQuestion
          key={part.title}
          part={part}
          isBlocked={blocked.includes(part.title)}
          onChange={(blocks) =>
            change({ blocked: blocks ? [...blocked, part.title] : blocked.filter((other) => other !== part.title) })
          }
        />
      ))}
      <FolderQuestion
        typed={typed}
        site={site}
        refusal={text instanceof InputError ? text.wording : null}
        onChange={(folders) => change({ typed: folders })}
      />
      <p className="muted">
        {!otherSite && earlier === 'example' && WILL_START_CLEAN}
        {(otherSite || earlier === 'own') && describeReplacing(otherSite)}
        {addsNothing && ` With these answers there is nothing to add to ${host.title}'s own file.`}
      </p>
      <div className="dialog-actions">
        <button type="button" className="button" onClick={onDone}>
          Cancel
        </button>
        <button className="button primary" disabled={text instanceof InputError || addsNothing}>
          Create my file
        </button>
      </div>
    </form>
  );
}

function describeHost({ title, template, addsTo }: Host): string {
  if (!addsTo) return template?.about ?? 'The file will hold only what you choose below.';
  return `${title} writes your robots.txt and keeps it up to date. Publish will add your choices to it.`;
}
