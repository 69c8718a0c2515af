import { code, say } from '../../../base/message.ts';
import type { Field } from '../../../robots/fields.ts';
import type { Check } from '../../toolkit/check.ts';
import { RFC } from '../../toolkit/sources.ts';

interface Extension {
  readonly field: Field;
  readonly meaning: string;
  /** Content-Signal and Content-Usage values have a check of their own. */
  readonly value?: { readonly pattern: RegExp; readonly expected: string };
}

const EXTENSIONS: readonly Extension[] = [
  { field: 'Content-Signal', meaning: 'states how your content may be used' },
  { field: 'Content-Usage', meaning: 'states how your content may be used' },
  {
    field: 'License',
    meaning: 'points to the terms for using your content',
    value: { pattern: /^https?:\/\/[^\s/]\S*$/i, expected: 'the full URL of a licence' },
  },
  {
    field: 'Clean-param',
    meaning: 'tells Yandex which parameters do not change a page',
    value: { pattern: /^[^\s/=?]+(?:[ \t]+\S+)?$/, expected: 'parameter names joined by `&`, then an optional path' },
  },
];

export const extensionDirective: Check = {
  code: 'extension-directive',
  severity: 'note',
  explanation:
    'The standard leaves room for such records. Lighthouse calls a robots.txt invalid for any key missing from its own list, as `Content-Usage` is, and lowers the SEO score. Crawlers just skip the line.',
  source: RFC,
  *find(file) {
    for (const { field, meaning, value } of EXTENSIONS) {
      const lines = file.records(field);
      const faulty = lines.filter((line) => value && !value.pattern.test(line.value));
      for (const line of faulty) {
        yield {
          line,
          severity: 'warning',
          message: say`${code(field)} takes ${value!.expected}, so crawlers cannot use this line.`,
        };
      }
      if (lines[0] && faulty[0] !== lines[0]) {
        yield {
          line: lines[0],
          span: 'key',
          message: say`${code(field)} ${meaning}. It blocks nothing, and Googlebot skips it.`,
        };
      }
    }
  },
};
