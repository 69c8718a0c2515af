import type { MetaForm } from '../../../meta/form.ts';
import { desk, useDesk } from '../../model/page.ts';
import { isTextField } from '../../ui/text-field.ts';

export const useForm = (): MetaForm => useDesk(({ draft }) => draft.meta);

export function updateForm(changes: Partial<MetaForm>): void {
  const parts = { meta: { ...desk.draft.meta, ...changes } };
  const field = document.activeElement;
  if (isTextField(field)) desk.typeInField(parts, { field, pauseMs: Infinity });
  else desk.change('the meta tag choice', parts);
}
