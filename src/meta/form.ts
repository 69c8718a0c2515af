import * as v from 'valibot';

/** The chosen directives by name, each with its value as typed. One that takes no value has the empty string. */
const choices = v.record(v.string(), v.string());

/** Saved with the draft and carried in links. It holds what was typed; `resolveForm` decides what can be written. */
export const metaFormSchema = v.object({
  allRobots: choices,
  bots: v.array(v.object({ name: v.string(), choices })),
  spellOutDefaults: v.boolean(),
  /** The page that the rules are for. */
  pageUrl: v.string(),
  /** The id of the server or host whose configuration is shown. */
  platform: v.string(),
  /** Which responses that configuration covers. */
  scope: v.object({ kind: v.picklist(['page', 'folder', 'types', 'site']), folder: v.string(), types: v.string() }),
});

export type MetaForm = v.InferOutput<typeof metaFormSchema>;
export type Choices = MetaForm['allRobots'];

export const defaultMetaForm: MetaForm = {
  allRobots: {},
  bots: [],
  spellOutDefaults: false,
  pageUrl: '',
  platform: 'nginx',
  // The narrowest, as a `noindex` takes out of search all that it covers.
  scope: { kind: 'page', folder: '', types: '' },
};
