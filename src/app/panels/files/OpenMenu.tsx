import { useState, type ReactNode } from 'react';
import { formatMoment, shorten } from '../../../base/wording.ts';
import { currentDraft, openDraft } from '../../model/commands.ts';
import { currentDraftId } from '../../model/saving/autosave.ts';
import { listDrafts, type StoredDraft } from '../../model/saving/storage.ts';
import { emptyDraft, type Draft } from '../../model/draft.ts';
import { FileButton } from '../../ui/FileButton.tsx';
import { Menu, MenuHeading, MenuItem } from '../../ui/Menu.tsx';
import { openFile } from '../../model/open-file.ts';

function titleOf({ site, file, text }: Draft): string {
  return shorten(site.trim() || file?.name || /\S.*/.exec(text)?.[0] || 'Empty file', 40);
}

function detailOf({ saved }: StoredDraft): string {
  const lastLine = /.*$/.exec(saved.draft.text.trimEnd().slice(-200))?.[0] ?? '';
  return `${formatMoment(saved.savedAt)} · ${shorten(lastLine, 32)}`;
}

function reopen({ id, saved, isDamaged }: StoredDraft): void {
  openDraft(saved.draft, isDamaged ? undefined : { id, savedAt: saved.savedAt });
}

export function OpenMenu(): ReactNode {
  const [recent, setRecent] = useState<StoredDraft[]>([]);

  async function handleOpen(): Promise<void> {
    const drafts = (await listDrafts()).filter(({ isDamaged, saved }) => !isDamaged || saved.draft.text !== '');
    const seen = new Set([JSON.stringify(currentDraft())]);
    const isNew = ({ saved }: StoredDraft): boolean => seen.size < seen.add(JSON.stringify(saved.draft)).size;
    setRecent(drafts.filter((stored) => stored.id !== currentDraftId() && isNew(stored)));
  }

  return (
    <span className="split-button">
      <FileButton className="button quiet" testId="open-file" onFiles={([file]) => void openFile(file)}>
        Open
      </FileButton>
      <Menu name="Recent drafts" className="quiet" onOpen={() => void handleOpen()}>
        <MenuItem onSelect={() => openDraft(emptyDraft)}>New, empty file</MenuItem>
        <MenuHeading>{recent.length > 0 ? 'Recent' : 'Earlier drafts will be listed here'}</MenuHeading>
        {recent.map((stored) => (
          <MenuItem key={stored.id} detail={detailOf(stored)} onSelect={() => reopen(stored)}>
            {titleOf(stored.saved.draft)}
          </MenuItem>
        ))}
      </Menu>
    </span>
  );
}
