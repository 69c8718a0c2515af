import { expect, test } from 'vitest';
import { reportsIn } from '../../../lists/results.ts';
import { Browser, listed } from '../testing/browser.ts';
import { addLists, changeColumn, importLists, recipeOf } from './import-lists.ts';

/** A file that is gone once it has been read. */
function fleeting(name, text) {
  const file = new File([text], name);
  file.slice = () => {
    file.slice = () => ({ arrayBuffer: () => Promise.reject(new Error('Moved')) });
    return new Blob([text]);
  };
  return file;
}

const links = (name, from, to) => new File([`Source,Target\n${from},${to}`], name);
const choose = ({ model, draft }, name, column) =>
  changeColumn(
    model,
    recipeOf(draft.list).files.find(({ file }) => file.name === name),
    column,
  );
const counts = ({ list }) => reportsIn(list.results).map(({ added, folded }) => `${added}+${folded}`);

test('a change of column reads no other file again, and keeps their order and counts true', async () => {
  const tab = await new Browser().newTab();
  await importLists(tab.model, [
    fleeting('first.txt', '/first'),
    links('links.csv', '/from', '/to'),
    fleeting('empty.txt', ' '),
    fleeting('next.txt', '/to\n/next'),
  ]);
  await addLists(tab.model, [fleeting('last.txt', '/last'), links('more.csv', '/from', '/more')]);
  const imported = tab.draft.list;

  await choose(tab, 'links.csv', 'Source');
  expect(listed(tab.draft)).toEqual(['/first', '/from', '/to', '/next', '/last', '/more']);
  expect(counts(tab.draft)).toEqual(['1+0', '1+0', '2+0', '1+0', '1+0']);
  await choose(tab, 'more.csv', 'Source');
  expect(counts(tab.draft)).toEqual(['1+0', '1+0', '2+0', '1+0', '0+1']);

  await choose(tab, 'links.csv', 'Target');
  await choose(tab, 'more.csv', 'Target');
  expect(tab.draft.list).toEqual({ ...imported, id: expect.any(String) });
});

test('the column of a table that was added after a reload can be changed', async () => {
  const first = await new Browser().newTab();
  await first.import('/first');
  await first.model.autosave.flush();
  const tab = await first.reload();
  await addLists(tab.model, [links('links.csv', '/from', '/to')]);
  await choose(tab, 'links.csv', 'Source');
  expect(listed(tab.draft)).toEqual(['/first', '/from']);
});
