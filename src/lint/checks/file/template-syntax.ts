import { code, say } from '../../../base/message.ts';
import { count } from '../../../base/wording.ts';
import { templateSyntaxIn } from '../../../robots/foreign-syntax.ts';
import type { Check } from '../../toolkit/check.ts';
import { RFC } from '../../toolkit/sources.ts';

export const templateSyntax: Check = {
  code: 'template-syntax',
  severity: 'warning',
  explanation:
    'A site generator fills in tags such as `{{ … }}` before the file is served. If they reach the live file, crawlers read them letter for letter.',
  source: RFC,
  *find({ robots }) {
    const template = templateSyntaxIn(robots);
    if (!template) return;
    const { lines, hasFrontMatter, hasBranches, mayBeLiteral } = template;
    if (mayBeLiteral) {
      const message = say`Crawlers match ${code(lines[0]!.value)} letter for letter, which suits broken links. If a generator fills it in, check the built file.`;
      yield { line: lines[0]!, severity: 'note', message, foreign: lines };
      return;
    }
    const kind = hasFrontMatter ? 'a template with front matter, as Jekyll uses' : 'a template';
    const message = `This is ${kind}, so check the built file. Robotsmith leaves its template syntax alone, on ${count(lines.length, 'line')}.`;
    // Front matter must open the file, so a comment that silences this has to go below its first line.
    yield { line: lines[hasFrontMatter ? 1 : 0]!, span: 'record', message, foreign: lines, hasBranches };
  },
};
