import { useMemo, useState, type ReactNode } from 'react';
import { outcomesOf } from '../../../meta/outcome.ts';
import { nonHtmlEnding, pathToCheck, unseenBy } from '../../../meta/page-checks.ts';
import { resolveForm } from '../../../meta/resolve-form.ts';
import { useDesk, useRobots, useSite } from '../../model/page.ts';
import { selectReading } from '../../model/read-page.ts';
import { Basics } from './Basics.tsx';
import { BotRules } from './BotRules.tsx';
import { useForm } from './form-state.ts';
import { GuideButton } from './GuideButton.tsx';
import { MoreDirectives } from './MoreDirectives.tsx';
import { MoreOutputs } from './MoreOutputs.tsx';
import { OutcomeTable } from './OutcomeTable.tsx';
import { Outputs } from './Outputs.tsx';
import { PageCheck } from './PageCheck.tsx';
import { ReadPage } from './ReadPage.tsx';
import { ResultSketch } from './ResultSketch.tsx';
import './meta.css';

export default function MetaPanel(): ReactNode {
  const form = useForm();
  const robots = useRobots();
  const [now] = useState(Date.now);
  const resolved = useMemo(() => resolveForm(form), [form]);
  const reading = useDesk(selectReading);
  const rules = (reading ?? resolved).rules;
  const outcomes = useMemo(() => outcomesOf(rules, now), [rules, now]);
  const page = pathToCheck(form.pageUrl, useSite());
  const unseen = 'path' in page ? unseenBy(outcomes, robots, page.path) : [];
  const fileEnding = nonHtmlEnding(form.pageUrl);
  return (
    <div className="meta">
      <div className="row meta-wide">
        <p className="muted">robots.txt says what may be crawled. A tag says what may be shown.</p>
        <GuideButton />
      </div>
      <div className="meta-form">
        <Basics resolved={resolved} now={now} />
        <PageCheck page={page} unseen={unseen} />
        <div>
          <MoreDirectives resolved={resolved} />
          <BotRules resolved={resolved} />
          <ReadPage />
        </div>
      </div>
      <div className="meta-results">
        <Outputs resolved={resolved} fileEnding={fileEnding} />
        <section className="stack">
          <h2>{reading ? 'What happens to the page that was read' : 'What happens'}</h2>
          <OutcomeTable outcomes={outcomes} unseen={unseen} />
          <ResultSketch outcome={outcomes[0]!} isUnseen={unseen[0]?.engine === outcomes[0]!.engine} />
        </section>
      </div>
      <MoreOutputs rules={resolved.rules} fileEnding={fileEnding} />
    </div>
  );
}
