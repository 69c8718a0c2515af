import { foldGutter, foldService } from '@codemirror/language';
import { RangeSet, RangeValue, StateField, type EditorState, type Extension } from '@codemirror/state';
import { gutter, GutterMarker } from '@codemirror/view';
import { memoiseLast } from '../base/memoise.ts';
import { dialects } from '../crawlers/dialects.ts';
import type { Group } from '../robots/groups.ts';
import type { Robots } from '../robots/parse.ts';
import { effectOf, setParsed } from './parsed.ts';

interface Span {
  readonly from: number;
  readonly to: number;
}

const groupValue = new (class extends RangeValue {})();

/** A Sitemap line or a stray one after the last rule is no part of what the group says. */
function endOf({ agents, rules, others }: Group): number {
  const lastRecord = others.findLast(({ field }) => field !== null && field !== 'Sitemap');
  return Math.max(agents.at(-1)?.to ?? 0, rules.at(-1)?.to ?? 0, lastRecord?.to ?? 0);
}

function rangesOf(robots: Robots): RangeSet<RangeValue> {
  const { groups } = robots.grouping(dialects.standard);
  return RangeSet.of(groups.map((group) => groupValue.range(group.agents[0]!.from, endOf(group))));
}

const groupRanges = StateField.define<RangeSet<RangeValue>>({
  create: () => RangeSet.empty,
  update(ranges, transaction) {
    const robots = effectOf(transaction, setParsed);
    return robots ? rangesOf(robots) : ranges.map(transaction.changes);
  },
});

function groupAt(state: EditorState, position: number): Span | null {
  let found: Span | null = null;
  state.field(groupRanges).between(position, position, (from, to) => {
    found = { from, to };
  });
  return found;
}

class Bar extends GutterMarker {
  constructor(override elementClass: string) {
    super();
  }
}

const bar = new Bar('cm-group-bar');
const activeBar = new Bar('cm-group-bar cm-group-bar-active');

const activeGroup = memoiseLast((state: EditorState) => groupAt(state, state.selection.main.head)?.from);

/** A bar beside each group, as the parser sees it, and folding from its first line. */
export const groups: Extension = [
  groupRanges,
  foldService.of((state, lineFrom, lineTo) => {
    const group = groupAt(state, lineFrom);
    return group?.from === lineFrom && group.to > lineTo ? { from: lineTo, to: group.to } : null;
  }),
  foldGutter({ foldingChanged: ({ transactions }) => transactions.some((each) => effectOf(each, setParsed)) }),
  gutter({
    class: 'cm-group-gutter',
    lineMarker({ state }, line) {
      const group = groupAt(state, line.from);
      return group && (group.from === activeGroup(state) ? activeBar : bar);
    },
    lineMarkerChange: ({ state, startState }) =>
      state.field(groupRanges) !== startState.field(groupRanges) || activeGroup(state) !== activeGroup(startState),
  }),
];
