import { useMemo, useState, type ReactNode, type SubmitEvent } from 'react';
import { resolveAgent } from '../../../crawlers/resolve.ts';
import { InputError, orRefusal } from '../../../base/input-error.ts';
import { applyTemplate, type Template } from '../../../edit/templates/template.ts';
import { originOf } from '../../../url/request-path.ts';
import { openDraft } from '../../model/commands.ts';
import { CrawlerOptions } from '../../parts/CrawlerOptions.tsx';
import { EditPreview } from '../../parts/EditPreview.tsx';
import { announceEdit, makeEdit } from '../../model/make-edit.ts';
import { useRobots, useSite } from '../../model/derived.ts';
import { updateDraft } from '../../model/store.ts';
import { Prose } from '../../ui/Prose.tsx';
import { TemplateEffect } from './TemplateEffect.tsx';

interface Props {
  readonly template: Template;
  readonly onDone: () => void;
}

export default function TemplateForm({ template, onDone }: Props): ReactNode {
  const robots = useRobots();
  const knownSite = useSite();
  const [address, setAddress] = useState(knownSite ?? '');
  const [token, setToken] = useState('Googlebot');
  const site = originOf(address);
  const isMistyped = site === null && address.trim() !== '';
  const result = useMemo(
    () => orRefusal(() => applyTemplate(template, robots, { site, crawler: resolveAgent(token) })),
    [template, robots, site, token],
  );
  const adds = 'add' in template;

  function handleSubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (result instanceof InputError) return;
    const summary = `Applied the template "${template.title}".`;
    if (adds) makeEdit(() => ({ edits: result.edits, summary }));
    else {
      openDraft({ text: result.after.text });
      announceEdit(summary);
    }
    if (site && !knownSite) updateDraft({ site });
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
            Your site, for the Sitemap line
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
      {isMistyped && <p role="alert">That is not a web address. Correct it, or leave it empty for no Sitemap line.</p>}
      {result instanceof InputError ? (
        <p className="callout warning" role="alert">
          <Prose text={result.message} />
        </p>
      ) : (
        <>
          <TemplateEffect before={robots} after={result.after} chosen={template.asksForCrawler ? token : null} />
          <EditPreview text={adds ? robots.text : ''} edits={result.edits} />
          <p className="muted">
            {!adds && 'This replaces the text in the editor. Undo brings it back.'}
            {adds &&
              (result.edits.length > 0 ? 'This adds to the text in the editor.' : 'Your file does this already.')}
          </p>
        </>
      )}
      <div className="dialog-actions">
        <button type="button" className="button" onClick={onDone}>
          Cancel
        </button>
        <button
          className="button primary"
          disabled={isMistyped || result instanceof InputError || result.edits.length === 0}
        >
          {adds ? 'Add to my file' : 'Replace my file'}
        </button>
      </div>
    </form>
  );
}
