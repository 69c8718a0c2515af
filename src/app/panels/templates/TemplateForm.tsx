import { useMemo, useState, type ReactNode, type SubmitEvent } from 'react';
import { sentences } from '../../../base/message.ts';
import { resolveAgent } from '../../../crawlers/resolve.ts';
import type { NamedEdit } from '../../../edit/plan.ts';
import type { Template } from '../../../edit/templates/template.ts';
import { applyEdits } from '../../../edit/text-edit.ts';
import { parse } from '../../../robots/parse.ts';
import { originOf } from '../../../url/site.ts';
import { makeEdit } from '../../model/editing.ts';
import { WILL_START_CLEAN } from '../../model/example.ts';
import { siteOfNewText, takeTemplate } from '../../model/opening/drafts.ts';
import { desk, model, useIsExample, useList, useRobotsForChoice, useSite } from '../../model/page.ts';
import { EditCostNote } from '../../parts/cost/EditCostNote.tsx';
import { useEditCost } from '../../parts/cost/use-edit-cost.ts';
import { CrawlerOptions } from '../../parts/CrawlerOptions.tsx';
import { EditPreview } from '../../parts/EditPreview.tsx';
import { JobStatus } from '../../parts/JobStatus.tsx';
import { describeReplacing } from '../../parts/replacing.ts';
import { usePlan } from '../../parts/use-plan.ts';
import { notify } from '../../ui/notices.ts';
import { Prose } from '../../ui/Prose.tsx';
import { TemplateEffect } from './TemplateEffect.tsx';

interface Props {
  readonly template: Template;
  readonly onDone: () => void;
}

export default function TemplateForm({ template, onDone }: Props): ReactNode {
  const robots = useRobotsForChoice();
  const adds = 'add' in template;
  const ownSite = useSite();
  const [address, setAddress] = useState(() => (adds ? null : siteOfNewText(desk)) ?? ownSite ?? '');
  const [token, setToken] = useState('Googlebot');
  const site = originOf(address);
  const otherSite = useMemo(() => (adds ? null : siteOfNewText(desk, site)), [adds, site]);
  const isMistyped = site === null && address.trim() !== '';
  const edit = useMemo(
    (): NamedEdit => ['applyTemplateTitled', template.title, { site, crawler: resolveAgent(token) }],
    [template, site, token],
  );
  const { plan, job } = usePlan(robots, edit);
  // The last answer stays in view while the address is typed.
  const shown = plan ?? (job.last?.input.text === robots.text ? job.last.output : null);
  const result = useMemo(
    () => (shown && 'edits' in shown ? { ...shown, after: parse(applyEdits(robots.text, shown.edits)) } : null),
    [robots, shown],
  );
  const hasList = useList() !== null;
  const cost = useEditCost(robots.text, hasList && result && !otherSite ? result.after.text : null);
  const startsClean = useIsExample() && !otherSite;

  function handleSubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (!result) return;
    if (adds) makeEdit(model, robots.text, result, { parts: site && !ownSite ? { site } : {} });
    else
      void takeTemplate(model, result.after.text, site).then((outcome) =>
        notify({ tone: 'done', message: sentences(result.summary, outcome) }),
      );
    onDone();
  }

  return (
    <form className="edit-form" onSubmit={handleSubmit}>
      <p>
        <Prose text={template.about} />
      </p>
      {template.sitemap && (
        <div className="edit-fields">
          <label>
            Your site's address, to tell crawlers where its sitemap is (optional)
            <input
              className="input mono"
              value={address}
              placeholder="https://example.com"
              inputMode="url"
              spellCheck={false}
              aria-invalid={isMistyped}
              onChange={({ target }) => setAddress(target.value)}
            />
          </label>
          {template.asksForCrawler && (
            <label>
              Crawler to let in
              <select className="input" value={token} onChange={({ target }) => setToken(target.value)}>
                <CrawlerOptions />
              </select>
            </label>
          )}
        </div>
      )}
      {isMistyped && <p role="alert">That is not a web address. Correct it, or leave it empty.</p>}
      <JobStatus state={job} doing="Trying the template" />
      {shown && 'refusal' in shown && (
        <p className="callout warning" role="alert">
          <Prose text={shown.refusal} />
        </p>
      )}
      {result && (
        <>
          <p className="muted">
            {startsClean
              ? WILL_START_CLEAN
              : adds
                ? describeAdding(result.edits.length > 0)
                : describeReplacing(otherSite)}
          </p>
          <TemplateEffect
            before={startsClean || otherSite ? null : robots}
            after={result.after}
            chosen={template.asksForCrawler ? resolveAgent(token) : null}
          />
          <EditCostNote cost={cost} />
          <EditPreview
            text={adds ? robots.text : ''}
            edits={adds ? result.edits : [{ from: 0, to: 0, insert: result.after.text }]}
          />
        </>
      )}
      <div className="dialog-actions">
        <button type="button" className="button" onClick={onDone}>
          Cancel
        </button>
        <button
          className="button primary"
          disabled={!plan || cost.isPending || isMistyped || !result || (result.edits.length === 0 && !otherSite)}
        >
          {adds ? 'Add to my file' : otherSite ? 'Create my file' : 'Replace my file'}
        </button>
      </div>
    </form>
  );
}

function describeAdding(changes: boolean): string {
  return changes ? 'This adds to the text in the editor.' : 'Your file does this already.';
}
