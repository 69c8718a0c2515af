import { useEffect, useState, type ReactNode } from 'react';
import { count } from '../../../base/wording.ts';
import { reopen } from '../../model/opening/drafts.ts';
import { openEmpty } from '../../model/opening/empty.ts';
import { desk, model, useDesk } from '../../model/page.ts';
import type { Shelved } from '../../model/saving/shelf.ts';
import { MenuHeading, MenuItem } from '../../ui/Menu.tsx';
import { detailOf, titleOf } from './describe-draft.ts';
import type { DraftDialog } from './OpenMenu.tsx';

const MOST_RECENT = 15;

export default function RecentItems({ onShow }: { readonly onShow: (dialog: DraftDialog) => void }): ReactNode {
  const [recent, setRecent] = useState<Shelved[] | null>(null);
  const name = useDesk(({ draft }) => draft.name);
  useEffect(() => {
    void model.shelf.list().then((drafts) => setRecent(drafts.filter(({ id }) => id !== desk.state.slot.id)));
  }, []);

  return (
    <>
      <MenuItem onSelect={() => void openEmpty(model)}>New, empty file</MenuItem>
      <MenuItem detail={name} onSelect={() => onShow('name')}>
        {name ? 'Rename' : 'Name'} this draft
      </MenuItem>
      <MenuItem detail="Delete drafts, and see how much room they take" onSelect={() => onShow('all')}>
        All drafts and storage
      </MenuItem>
      <MenuHeading>{recent?.length === 0 ? 'Earlier drafts will be listed here' : 'Earlier drafts'}</MenuHeading>
      {recent?.slice(0, MOST_RECENT).map((shelved) => (
        <MenuItem key={shelved.id} detail={detailOf(shelved, recent)} onSelect={() => void reopen(model, shelved.id)}>
          {titleOf(shelved.draft)}
        </MenuItem>
      ))}
      {recent && recent.length > MOST_RECENT && (
        <MenuItem onSelect={() => onShow('all')}>{count(recent.length - MOST_RECENT, 'older draft')}</MenuItem>
      )}
    </>
  );
}
