import * as fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { replaceFile } from './replace-file.ts';
import { cleanUp, folderWith } from './testing/loopback.ts';

vi.mock('node:fs', { spy: true });
const real = await vi.importActual<typeof fs>('node:fs');

afterEach(cleanUp);
afterEach(() => void vi.resetAllMocks());

function setUp({ isLinked = false } = {}) {
  const folder = folderWith({ 'robots.txt': 'old text' });
  const path = join(folder, 'robots.txt');
  if (isLinked) fs.linkSync(path, join(folder, 'same.txt'));
  const contents = () => fs.readdirSync(folder).map((name) => fs.readFileSync(join(folder, name), 'utf8'));
  return { folder, path, contents };
}

test('a hard link stays one file', async () => {
  const { path, contents } = setUp({ isLinked: true });
  await replaceFile(path, 'new');
  expect(contents()).toEqual(['new', 'new']);
});

test('a file in a read-only folder is written where it is', async () => {
  const { folder, path, contents } = setUp();
  const { ino } = fs.statSync(path);
  // The tests may run as root, whom no permission stops.
  vi.mocked(fs.accessSync).mockImplementation((asked) => {
    if (asked === fs.realpathSync(folder)) throw new Error('denied');
  });
  await replaceFile(path, 'new');
  expect([contents(), fs.statSync(path).ino]).toEqual([['new'], ino]);
});

test.each([false, true])('a full disk leaves the old text and nothing else (linked: %s)', async (isLinked) => {
  const { path, contents } = setUp({ isLinked });
  vi.mocked(fs.writeFileSync).mockImplementationOnce((target, _text, options) => {
    real.writeFileSync(target, 'a much longer te', options);
    throw Object.assign(new Error(), { errno: -28 });
  });
  await expect(replaceFile(path, 'a much longer text')).rejects.toThrow('no space left on device');
  expect(new Set(contents())).toEqual(new Set(['old text']));
});

test('Ctrl+C in mid-write takes effect once the file is whole', async () => {
  const { path, contents } = setUp();
  const seen = [];
  const kill = vi.spyOn(process, 'kill').mockImplementation((_pid, signal) => Boolean(seen.push(signal, contents())));
  vi.mocked(fs.renameSync).mockImplementationOnce((from, to) => {
    process.emit('SIGINT', 'SIGINT');
    real.renameSync(from, to);
  });
  await replaceFile(path, 'new');
  kill.mockRestore();
  expect(seen).toEqual(['SIGINT', ['new']]);
});
