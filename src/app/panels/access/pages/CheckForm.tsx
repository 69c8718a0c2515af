import { useState, type ReactNode, type SubmitEvent } from 'react';
import { InputError, orRefusal } from '../../../../base/input-error.ts';
import { MAX_FOLDER_PAGES, MAX_LIVE_PAGES } from '../../../../base/limits.ts';
import { readAddress } from '../../../../url/site.ts';
import { checkFolder, checkSite } from '../../../model/audit/check-pages.ts';
import { model, useDesk, useIsExample, useSite } from '../../../model/page.ts';
import { hasLocalServer } from '../../../model/site/local-server.ts';
import { FileButton } from '../../../ui/FileButton.tsx';
import { Prose } from '../../../ui/Prose.tsx';
import './pages.css';

interface Props {
  readonly onStart: () => void;
}

export default function CheckForm({ onStart }: Props): ReactNode {
  const site = useSite();
  const hasExample = useIsExample();
  const hasCheck = useDesk(({ draft }) => draft.list?.check !== undefined);
  const canFetch = hasLocalServer();
  return (
    <div className="check-form">
      <p>
        Pages drop out of search when robots.txt, the sitemap and the pages themselves contradict each other. This reads
        them all, and lists what disagrees under Problems.{hasCheck && ' It replaces what the last check found.'}
      </p>
      {hasExample && (
        <p className="callout">
          The editor still holds the example. The site’s own robots.txt will take its place, and Undo brings it back.
        </p>
      )}
      {canFetch && (
        <section>
          <h3>The live site</h3>
          {site ? (
            <LiveForm site={site} onStart={onStart} />
          ) : (
            <p>No site is set. Close this, and type your site’s address at the top of the page.</p>
          )}
        </section>
      )}
      <section>
        <h3>A built folder</h3>
        <p>
          Choose the folder that you publish, such as <code>dist</code> or <code>public</code>. Your browser may speak
          of uploading, but the files stay on this computer.
        </p>
        <p className="muted">
          {site ? (
            <>
              It is read as <code>{site}</code>.
            </>
          ) : (
            'No site is set, so the address is taken from its sitemap.'
          )}{' '}
          Headers are not known in a folder, so a <code>noindex</code> that your server adds will be missed.
        </p>
        <FileButton
          className={canFetch && site ? 'button' : 'button primary'}
          testId="check-folder"
          picksFolder
          onFiles={(files) => {
            onStart();
            void checkFolder(model, files);
          }}
          onEmpty={() => {
            onStart();
            model.desk.pass({ checkRefusal: 'That folder is empty. Choose the folder that the site is built into.' });
          }}
        >
          Choose the folder
        </FileButton>
      </section>
      {!canFetch && (
        <p className="muted">
          A browser does not let this page read a live site. To check one, open Robotsmith with the{' '}
          <code>robotsmith</code> command.
        </p>
      )}
    </div>
  );
}

function LiveForm({ site, onStart }: Props & { readonly site: string }): ReactNode {
  const last = useDesk(({ draft: { list } }) =>
    list?.check?.reading.origin === site ? list.check.choices : undefined,
  );
  const [most, setMost] = useState(String(last?.maxPages ?? MAX_LIVE_PAGES));
  const [includeBlocked, setIncludeBlocked] = useState(last?.includeBlocked ?? false);
  const [preview, setPreview] = useState(last?.preview ?? '');
  const [refusal, setRefusal] = useState<InputError | null>(null);

  function handleSubmit(event: SubmitEvent): void {
    event.preventDefault();
    const server = preview.trim() === '' ? undefined : orRefusal(() => readAddress(preview).origin);
    if (server instanceof InputError) return setRefusal(server);
    onStart();
    void checkSite(model, { preview: server, maxPages: Number(most), includeBlocked });
  }

  return (
    <form onSubmit={handleSubmit}>
      <p>
        Robotsmith asks <code>{site}</code> for a few pages at a time. It obeys the site’s own robots.txt, not the rules
        in the editor.
      </p>
      <label className="row">
        Stop after
        <input
          className="input small"
          type="number"
          required
          min={1}
          max={MAX_FOLDER_PAGES}
          value={most}
          onChange={({ target }) => setMost(target.value)}
        />
        pages
      </label>
      <label>
        <input type="checkbox" checked={includeBlocked} onChange={({ target }) => setIncludeBlocked(target.checked)} />{' '}
        Also read blocked pages, to find a hidden <code>noindex</code>
      </label>
      <label className="row">
        Ask a preview server instead
        <input
          className="input small mono"
          placeholder="optional"
          inputMode="url"
          autoCapitalize="none"
          spellCheck={false}
          aria-invalid={refusal !== null}
          value={preview}
          onChange={({ target }) => {
            setPreview(target.value);
            setRefusal(null);
          }}
        />
      </label>
      {refusal && (
        <p className="danger" role="alert">
          <Prose text={refusal.wording} hasNoLinks />
        </p>
      )}
      <button type="submit" className="button primary">
        Check the site
      </button>
    </form>
  );
}
