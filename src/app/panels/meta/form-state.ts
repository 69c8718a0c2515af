import type { MetaForm } from '../../../meta/form.ts';
import { updateDraft, useStore } from '../../model/store.ts';

export const useForm = (): MetaForm => useStore(({ draft }) => draft.meta);
export const currentForm = (): MetaForm => useStore.getState().draft.meta;

export function updateForm(changes: Partial<MetaForm>): void {
  updateDraft({ meta: { ...currentForm(), ...changes } });
}
