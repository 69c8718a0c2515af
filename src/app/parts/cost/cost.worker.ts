import { memoiseLast } from '../../../base/memoise.ts';
import type { CheckedEdit } from '../../../edit/attempt.ts';
import { spareClicks, type Sparing } from '../../../edit/path-sparing.ts';
import { applyEdits } from '../../../edit/text-edit.ts';
import type { UserUrls } from '../../../lists/affected-urls.ts';
import { costOfEdit, type EditCost } from '../../../lists/edit-cost.ts';
import type { Replay } from '../../../lists/visitors/replay.ts';
import { parse } from '../../../robots/parse.ts';
import { serveJob } from '../../model/jobs/serve.ts';
import type { Evidence } from '../../model/visitors/evidence.ts';
import { replayOn } from '../../model/visitors/visitors-in.ts';

/** For an edit that blocks a path, which may be able to spare the URLs with clicks. */
export interface Block {
  readonly block: CheckedEdit | null;
  /** The cost is then that of the sparing edit, if there is one. */
  readonly spares: boolean;
}

export interface CostInput extends UserUrls, Block {
  readonly before: string;
  readonly after: string;
  readonly evidence: Evidence | null;
}

export interface CostAnswer extends EditCost {
  /** Null without a log. */
  readonly replayed: Replay | null;
  readonly sparing: Sparing | null;
}

const parseBefore = memoiseLast(parse);
const spare = memoiseLast(spareClicks);

serveJob((input: CostInput, report): CostAnswer => {
  const { block, spares, imported, site } = input;
  const before = parseBefore(input.before);
  const sparing = block && imported?.clicks ? spare(before, block, imported, site) : null;
  const after = parse(spares && sparing?.edit ? applyEdits(input.before, sparing.edit.edits) : input.after);
  return {
    sparing,
    ...costOfEdit(before, after, input, (share) => report({ share })),
    replayed: input.evidence && replayOn(input.evidence, before, after),
  };
});
