import * as v from 'valibot';
import { defaultMetaForm, metaFormSchema } from '../../meta/form.ts';

const columnSchema = v.object({ agent: v.string(), asOldRobot: v.boolean() });

/** One piece of work. It is saved in this shape, so a change to it needs a new version and a migration. */
export const draftSchema = v.object({
  /** With LF line ends, as the editor holds it and as it is downloaded. */
  text: v.string(),
  /** The URL tester's text. */
  urls: v.string(),
  /** The site's address, as typed. */
  site: v.string(),
  /** How the access table's columns differ from the automatic ones. */
  columns: v.object({ added: v.array(columnSchema), removed: v.array(v.string()) }),
  expectations: v.array(v.object({ agent: v.string(), url: v.string(), allowed: v.boolean() })),
  meta: metaFormSchema,
  /** What Changes compares the text with. The label completes "Compared with …". */
  baseline: v.object({ text: v.string(), label: v.string() }),
  /** How the text was saved, if it came from a file. */
  file: v.nullable(v.object({ name: v.string(), encoding: v.string(), hasBom: v.boolean() })),
});

export type Draft = v.InferOutput<typeof draftSchema>;
export type ChosenColumn = v.InferOutput<typeof columnSchema>;

export const emptyDraft: Draft = {
  text: '',
  urls: '',
  site: '',
  columns: { added: [], removed: [] },
  expectations: [],
  meta: defaultMetaForm,
  baseline: { text: '', label: 'an empty file' },
  file: null,
};
