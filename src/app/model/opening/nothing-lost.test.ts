import { expect, test } from 'vitest';
import { fc } from '../../../robots/testing/arbitraries.ts';
import { Browser, fileOf } from '../testing/browser.ts';
import { takeTemplate } from './drafts.ts';

const ACTIONS = {
  'type a line': (tab, mark) => tab.type(`\n# ${mark}`),
  'add a URL': (tab, mark) => tab.typeUrls(`${tab.draft.urls}\n/${mark}`),
  'type a.example': (tab) => tab.typeSite('a.example'),
  'type b.example': (tab) => tab.typeSite('b.example'),
  'paste a': (tab) => tab.paste(fileOf('a')),
  'paste b': (tab) => tab.paste(fileOf('b')),
  'paste and take the offer': async (tab) => {
    const before = tab.notices.length;
    tab.paste('User-agent: *\nDisallow: /any');
    await settle(tab);
    tab.notices.slice(before).at(-1)?.action?.run();
  },
  // The editor reports no key that changes nothing.
  delete: (tab) => tab.draft.text && tab.replaceAll(''),
  cut: (tab) => tab.draft.text && tab.replaceAll('', 'command'),
  template: (tab) => takeTemplate(tab.model, 'User-agent: *\nDisallow:'),
  open: (tab) => tab.open(fileOf('b')),
  'undo and redo': (tab) => tab.desk.history.undo() && tab.desk.history.redo(),
  reload: (tab) => tab.reload(),
};

/** Opening a draft takes a few turns at the database. */
async function settle(tab) {
  for (let turn = 0; turn < 6; turn++) await tab.model.shelf.list();
}

test('whatever follows, each line and URL that was typed is still in some draft', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.constantFrom(...Object.keys(ACTIONS)), { minLength: 6, maxLength: 16, size: 'max' }),
      async (names) => {
        let tab = await new Browser().newTab();
        tab.paste(fileOf('a'));
        const marks = [];
        for (const [index, name] of names.entries()) {
          const mark = `mark-${index}.`;
          const result = await ACTIONS[name](tab, mark);
          if (name === 'reload') tab = result;
          if (name === 'type a line' || name === 'add a URL') marks.push(mark);
          await settle(tab);
        }
        const kept = (await (await tab.reload()).drafts()).map(({ text, urls }) => text + urls).join('');
        expect(marks.filter((mark) => !kept.includes(mark))).toEqual([]);
      },
    ),
    {
      examples: [
        [['type a line', 'type b.example', 'type a line', 'type a line', 'delete', 'paste and take the offer']],
      ],
    },
  );
});
