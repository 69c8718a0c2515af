import { useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import { InputError, orRefusal } from '../../../base/input-error.ts';
import { count, formatNumber, shorten } from '../../../base/wording.ts';
import { sitemapUrl } from '../../../edit/sitemaps.ts';
import { sitemapLines } from '../../../robots/records.ts';
import { requestEdit } from '../../model/edits/request-edit.ts';
import { model, useRobots, useSite } from '../../model/page.ts';
import { LineLink } from '../../ui/LineLink.tsx';
import { dismissFailures, notify } from '../../ui/notices.ts';
import { Section } from './Section.tsx';

const MOST_SHOWN = 100;

export function Sitemaps(): ReactNode {
  const lines = sitemapLines(useRobots());
  const site = useSite();
  const [typed, setTyped] = useState('');
  const input = useRef<HTMLInputElement>(null);

  function handleAdd(event: SubmitEvent): void {
    event.preventDefault();
    dismissFailures();
    const url = orRefusal(() => sitemapUrl(typed, site));
    if (url instanceof InputError) notify({ tone: 'warning', message: url.wording });
    else void requestEdit(model, ['addSitemap', url], { onDone: () => setTyped('') });
  }

  function handleRemove(url: string): void {
    // The button goes with its row, and would take the focus with it.
    void requestEdit(model, ['removeSitemap', url], { inPlace: true, onDone: () => input.current?.focus() });
  }

  const state = <span className="muted">{lines.length === 0 ? 'None' : formatNumber(lines.length)} listed</span>;
  return (
    <Section id="sitemaps" title="Sitemaps" state={state}>
      <p className="site-record muted">A sitemap lists your pages, so that search engines find them sooner.</p>
      <ul>
        {lines.slice(0, MOST_SHOWN).map(({ number, value }) => (
          <li key={number} className="site-record">
            <LineLink line={number}>
              <span className="mono">{shorten(value, 200) || '(empty)'}</span>
            </LineLink>
            <button
              type="button"
              className="button quiet small"
              aria-label={`Remove ${shorten(value)}`}
              onClick={() => handleRemove(value)}
            >
              Remove
            </button>
          </li>
        ))}
        {lines.length > MOST_SHOWN && (
          <li className="site-record muted">The editor has {count(lines.length - MOST_SHOWN, 'more sitemap')}.</li>
        )}
      </ul>
      <form className="site-record" onSubmit={handleAdd}>
        <input
          ref={input}
          className="input small mono"
          aria-label="Sitemap address"
          placeholder={`${site ?? 'https://example.com'}/sitemap.xml`}
          inputMode="url"
          spellCheck={false}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <button className="button small">Add sitemap</button>
      </form>
    </Section>
  );
}
