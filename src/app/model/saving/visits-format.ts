import * as v from 'valibot';
import { PiecedText } from '../../../base/long-text.ts';
import type { Visits } from '../../../lists/visitors/visits.ts';

export const longText = v.union([v.string(), v.instance(PiecedText)]);
const texts = v.array(v.string());
const [integers, places, amounts] = [v.instance(Int32Array), v.instance(Uint32Array), v.instance(Float64Array)];
const counts = { starts: places, requests: amounts };

/** What is kept of logs. A change to this shape needs a new version of the list and a migration. */
export const visitsSchema: v.GenericSchema<Visits> = v.object({
  logs: v.array(
    v.object({
      name: v.string(),
      requests: v.number(),
      repeated: v.number(),
      lines: v.number(),
      hashes: v.array(v.number()),
      sample: v.optional(v.object({ every: v.number(), times: amounts, hashes: integers })),
      overlap: v.optional(v.object({ logs: texts, requests: v.number() })),
    }),
  ),
  names: texts,
  origins: texts,
  senders: v.object({
    name: integers,
    origin: integers,
    requests: amounts,
    bytes: amounts,
    first: amounts,
    last: amounts,
    robotsTxt: amounts,
    unlisted: amounts,
  }),
  days: v.object({ ...counts, day: integers }),
  paths: longText,
  pathEnds: places,
  hits: v.object({ ...counts, path: integers, minute: integers, flags: v.instance(Uint8Array), bytes: amounts }),
  daysPerHit: v.number(),
  addresses: v.object({ ...counts, address: texts }),
});
