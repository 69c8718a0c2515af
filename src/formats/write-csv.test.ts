import { expect, test } from 'vitest';
import { csvRows } from './write-csv.ts';

test('writes rows that can be joined', () => {
  expect(csvRows([['/a,b', 'say "hi"', 3, null, true]]) + csvRows([]) + csvRows([['/c', -1]])).toBe(
    '"/a,b","say ""hi""",3,,true\r\n/c,-1\r\n',
  );
});

test.each([
  ['=1+1', `"'=1+1"`],
  ['@SUM(A1)', `"'@SUM(A1)"`],
  [' -2', `"' -2"`],
  ['=1\n+2', `"'=1\n'+2"`],
  ['/a;=1+1', `"/a;'=1+1"`],
  ['/a;id=1', '"/a;id=1"'],
  ['/a?b=-1', '/a?b=-1'],
])('%j cannot run as a formula', (cell, written) => {
  expect(csvRows([[cell]])).toBe(`${written}\r\n`);
});
