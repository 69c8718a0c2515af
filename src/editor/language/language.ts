import { EditorState, Prec, RangeSetBuilder, type Extension } from '@codemirror/state';
import { ViewPlugin, type Decoration, type DecorationSet, type EditorView, type ViewUpdate } from '@codemirror/view';
import { visibleLines } from '../visible-lines.ts';
import { colourLine, type Colour } from './colours.ts';

/** No line depends on another, so only those in view are parsed, and a keystroke parses one. */
class Colouring {
  decorations: DecorationSet;
  private byText = new Map<string, readonly Colour[]>();

  constructor(view: EditorView) {
    this.decorations = this.colour(view);
  }

  update({ view, docChanged, viewportChanged }: ViewUpdate): void {
    if (docChanged || viewportChanged) this.decorations = this.colour(view);
  }

  private colour(view: EditorView): DecorationSet {
    const marks = new RangeSetBuilder<Decoration>();
    const known = this.byText;
    this.byText = new Map();
    for (const line of visibleLines(view)) {
      const colours = known.get(line.text) ?? colourLine(line.text);
      this.byText.set(line.text, colours);
      for (const { from, to, mark } of colours) marks.add(line.from + from, line.from + to, mark);
    }
    return marks.finish();
  }
}

const languageData = [{ commentTokens: { line: '#' } }];

export const language: Extension = [
  // Innermost, so that colours do not cut an underline or a flash into pieces.
  Prec.high(ViewPlugin.fromClass(Colouring, { decorations: (plugin) => plugin.decorations })),
  EditorState.languageData.of(() => languageData),
];
