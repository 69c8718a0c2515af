import type { ChangeEvent, ClipboardEvent, ReactNode, SyntheticEvent } from 'react';
import { isExample } from '../../model/example.ts';
import { importText } from '../../model/lists/import-lists.ts';
import { desk, model, useDesk, useSite } from '../../model/page.ts';
import { LONGEST_SHOWN, takeLongPaste } from '../../ui/long-paste.ts';
import { CheckPagesButton } from './CheckPagesButton.tsx';
import { ImportButton } from './ImportButton.tsx';
import { ImportStatus } from './ImportStatus.tsx';
import { SiteSitemaps } from './SiteSitemaps.tsx';

/** More than the box can show becomes an imported list. */
function handlePaste(event: ClipboardEvent): void {
  const text = takeLongPaste(event);
  if (text !== null) importText(model, text);
}

function handleChange(event: ChangeEvent<HTMLTextAreaElement>): void {
  const urls = event.target.value;
  if (urls.length - desk.draft.urls.length > LONGEST_SHOWN) return importText(model, urls);
  desk.typeInField({ urls }, { field: 'urls', pauseMs: 1000 });
  followCursor(event);
}

function followCursor({ currentTarget: { value, selectionStart } }: SyntheticEvent<HTMLTextAreaElement>): void {
  desk.look({ selectedRow: { typedLine: value.slice(0, selectionStart).split('\n').length - 1 } });
}

export function UrlBox(): ReactNode {
  const urls = useDesk((state) => state.draft.urls);
  const hasList = useDesk((state) => state.draft.list !== null);
  const hasOwnText = useDesk(({ draft }) => draft.text !== '' && !isExample(draft));
  const hasSite = useSite() !== null;
  return (
    <section className={hasList ? 'url-box beside-list' : 'url-box'}>
      <ImportStatus />
      <h2>
        <label htmlFor="urls">URLs to test</label>
      </h2>
      <span className="url-box-actions">
        {!hasList && (hasSite || hasOwnText) && <CheckPagesButton />}
        {!hasList && <SiteSitemaps className="button quiet small" />}
        <ImportButton hasList={hasList} />
      </span>
      <textarea
        id="urls"
        className="input mono"
        rows={hasList ? Math.min(3, urls.split('\n', 3).length) : 4}
        wrap="off"
        placeholder={
          hasList ? '/cart' : 'Put each address on its own line, such as\n/cart\nhttps://example.com/shoes?sort=price'
        }
        spellCheck={false}
        autoCapitalize="off"
        value={urls}
        onChange={handleChange}
        onPaste={handlePaste}
        onSelect={followCursor}
      />
    </section>
  );
}
