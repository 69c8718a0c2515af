import { useEffect, useRef, useState, type ReactNode } from 'react';
import { count, formatBytes } from '../../../base/wording.ts';
import { reopen } from '../../model/opening/drafts.ts';
import { model, useDesk } from '../../model/page.ts';
import type { Deletion, Shelved } from '../../model/saving/shelf.ts';
import { Some } from '../../ui/Some.tsx';
import { detailOf, sharesList, sizeOf, titleOf, totalSizeOf } from './describe-draft.ts';
import './drafts.css';

export default function DraftList({ onDone }: { readonly onDone: () => void }): ReactNode {
  const [drafts, setDrafts] = useState<(Shelved & { bytes: number })[] | null>(null);
  /** The drafts deleted here, the last first. */
  const [deleted, setDeleted] = useState<(Deletion & { title: string })[]>([]);
  const [inUse, setInUse] = useState<string | null>(null);
  const openId = useDesk(({ slot }) => slot.id);
  const summary = useRef<HTMLParagraphElement>(null);

  useEffect(() => {
    void model.shelf.list().then((all) => setDrafts(all.map((shelved) => ({ ...shelved, bytes: sizeOf(shelved) }))));
  }, [deleted]);

  async function remove(shelved: Shelved): Promise<void> {
    summary.current?.focus();
    const deletion = await model.shelf.remove(shelved.id);
    setInUse(deletion ? null : shelved.id);
    if (deletion) setDeleted((earlier) => [{ ...deletion, title: titleOf(shelved.draft) }, ...earlier]);
  }

  function bringBack(): void {
    summary.current?.focus();
    deleted[0]?.bringBack?.();
    setDeleted(deleted.slice(1));
  }

  function open(id: string): void {
    onDone();
    void reopen(model, id);
  }

  if (!drafts) return <p className="muted">Looking…</p>;
  const total = totalSizeOf(drafts);
  const [last] = deleted;
  return (
    <>
      <p ref={summary} tabIndex={-1} aria-live="polite">
        {count(drafts.length, 'draft')}, taking about {formatBytes(total)}. Each is kept until you delete it.{' '}
        {last && `Deleted a draft of ${last.title}. `}
        {last?.bringBack && (
          <button type="button" className="link" onClick={bringBack}>
            Bring it back
          </button>
        )}
      </p>
      <Some items={drafts} first={50} className="drafts">
        {(shelved) => (
          <>
            <div>
              <button type="button" className="link" onClick={() => open(shelved.id)}>
                {titleOf(shelved.draft)}
              </button>{' '}
              {shelved.id === openId && <span className="muted">(the one that is open)</span>}
              <small className="muted">{detailOf(shelved, drafts)}</small>
              {sharesList(shelved, drafts) && (
                <small className="muted">Another draft has its list too, which is stored once.</small>
              )}
              {shelved.id === inUse && (
                <small className="danger" role="alert">
                  It is open in another tab, so it was not deleted. Close that tab first.
                </small>
              )}
            </div>
            <div className="draft-size">{formatBytes(shelved.bytes)}</div>
            <button
              type="button"
              className="button small"
              aria-label={`Delete ${titleOf(shelved.draft)}`}
              onClick={() => void remove(shelved)}
            >
              Delete
            </button>
          </>
        )}
      </Some>
    </>
  );
}
