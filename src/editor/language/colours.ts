import { Decoration } from '@codemirror/view';
import { parser } from './robots.grammar';

export interface Colour {
  readonly from: number;
  readonly to: number;
  readonly mark: Decoration;
}

/** The rest of a longer line stays plain, so that typing in it stays quick. */
const MOST_COLOURED = 10_000;

const CLASSES = {
  AgentKey: 'cm-key',
  OtherKey: 'cm-key',
  AllowKey: 'cm-allow',
  DisallowKey: 'cm-disallow',
  Agent: 'cm-agent',
  Value: 'cm-value',
  Wildcard: 'cm-wildcard',
  Anchor: 'cm-wildcard',
  Comment: 'cm-comment',
  InvalidLine: 'cm-invalid',
};

const marks = new Map(Object.entries(CLASSES).map(([node, name]) => [node, Decoration.mark({ class: name })]));

export function colourLine(text: string): Colour[] {
  const colours: Colour[] = [];
  parser.parse(text.slice(0, MOST_COLOURED)).iterate({
    enter({ name, from, to }) {
      const mark = marks.get(name);
      if (mark && from < to) colours.push({ from, to, mark });
    },
  });
  return colours;
}
