import { expect, test } from 'vitest';
import { notify, useNotices } from './notices.ts';

const shown = () => useNotices.getState().map(({ message }) => message);

test('a success takes away earlier failures, but not the news of unsaved work', () => {
  notify({ tone: 'error', message: 'Not saved.', isLasting: true });
  notify({ tone: 'error', message: 'Not opened.' });
  notify({ tone: 'warning', message: 'Not changed.' });
  expect(shown()).toHaveLength(3);
  notify({ tone: 'info', message: 'Opened.' });
  expect(shown()).toEqual(['Not saved.', 'Opened.']);
});

test('an offer about the draft takes the place of the same one in other words', () => {
  useNotices.setState([], true);
  const offer = (message, label) => notify({ tone: 'info', isAboutDraft: true, message, action: { label, run() {} } });
  offer('Opened, with your pins.', 'Go to my edits');
  offer('Pasted.', 'Give it its own draft');
  offer('Opened.', 'Go to my edits');
  expect(shown()).toEqual(['Pasted.', 'Opened.']);
});
