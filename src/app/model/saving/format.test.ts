import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fc } from '../../../robots/testing/arbitraries.ts';
import { readSaved } from './format.ts';

const stored = JSON.parse(readFileSync(new URL('fixtures/saved-1.json', import.meta.url), 'utf8'));

test('work saved in format 1 opens whole', () => {
  expect(readSaved(stored)).toEqual({ saved: stored, isDamaged: false });
});

test('work from a later release is recovered, and marked so that it is not overwritten', () => {
  expect(readSaved({ ...stored, version: 2 })).toMatchObject({ saved: { draft: stored.draft }, isDamaged: true });
});

test('damage to any other part never costs the text', () => {
  const part = fc.constantFrom(...Object.keys(stored.draft).filter((key) => key !== 'text'));
  fc.assert(
    fc.property(part, fc.anything(), (key, junk) => {
      expect(readSaved({ ...stored, draft: { ...stored.draft, [key]: junk } }).saved.draft.text).toBe(
        stored.draft.text,
      );
    }),
  );
});

test('anything at all reads as a sound draft', () => {
  fc.assert(fc.property(fc.anything(), (junk) => !readSaved(readSaved(junk).saved).isDamaged));
});
