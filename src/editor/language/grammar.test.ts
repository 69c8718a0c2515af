import { expect, test } from 'vitest';
import { isRule } from '../../robots/fields.ts';
import { scanLines } from '../../robots/lines.ts';
import { fc, untidyText } from '../../robots/testing/arbitraries.ts';
import { parser } from './robots.grammar';

const strict = parser.configure({ strict: true });

test.each([
  ['user-agent: * # all', 'File(AgentLine(AgentKey,Colon,Agent),Comment)'],
  ['Disallow: /*.pdf$', 'File(RuleLine(DisallowKey,Colon,Path(Wildcard,Anchor)))'],
  ['Allow: /a$b', 'File(RuleLine(AllowKey,Colon,Path))'],
  ['Sitemap: https://example.com/', 'File(OtherLine(OtherKey,Colon,Value))'],
  ['Disal\nDisallow\nDisallow:', 'File(InvalidLine,RuleLine(DisallowKey),RuleLine(DisallowKey,Colon))'],
  [': /a', 'File(InvalidLine(Colon))'],
])('%j', (text, tree) => {
  expect(strict.parse(text).toString()).toBe(tree);
});

function kindInGrammar(line: string) {
  const node = strict.parse(line).topNode.firstChild;
  if (!node || node.name === 'Comment') return node ? 'comment' : 'blank';
  return node.getChild('Colon') ? node.name : 'InvalidLine';
}

function kindInParser({ kind, field }) {
  if (kind === 'blank' || kind === 'comment') return kind;
  return field === 'User-agent' ? 'AgentLine' : isRule(field) ? 'RuleLine' : field ? 'OtherLine' : 'InvalidLine';
}

test('any text parses, and the grammar and the parser agree on what each line is', () => {
  fc.assert(
    fc.property(untidyText, (untidy) => {
      const text = `\n${untidy.toWellFormed().replace(/\r\n?/g, '\n')}`;
      expect(parser.parse(untidy).length).toBe(untidy.length);
      expect(strict.parse(text).length).toBe(text.length);
      expect(text.split('\n').map(kindInGrammar)).toEqual(scanLines(text).map(kindInParser));
    }),
    { numRuns: 1000 },
  );
});
