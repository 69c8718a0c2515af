import { utf8Length } from '../../../base/bytes.ts';
import { READ_BYTES } from '../../../base/limits.ts';
import { count, formatBytes } from '../../../base/wording.ts';
import type { Check } from '../../toolkit/check.ts';
import { GOOGLE_SPEC } from '../../toolkit/sources.ts';

export const tooLarge: Check = {
  code: 'too-large',
  severity: 'error',
  explanation:
    'Crawlers need read only 500 KiB, and Yandex is reported to ignore a larger file altogether. Replace lists of pages with rules for their folders. Tidy removes rules that add nothing.',
  source: GOOGLE_SPEC,
  isAboutFile: true,
  *find({ text, robots }) {
    if (robots.readEnd === text.length) return;
    const unread = count(utf8Length(text.slice(robots.readEnd)), 'byte');
    yield {
      line: robots.readLines.at(-1)!,
      span: 'record',
      message: `Googlebot stops reading on this line, at ${formatBytes(READ_BYTES)}, and never sees the last ${unread}.`,
    };
  },
};
