import type { Check } from '../../toolkit/check.ts';
import { withoutLines } from '../../toolkit/remedies.ts';

export const hostDirective: Check = {
  code: 'host-directive',
  severity: 'note',
  explanation:
    'Host named the preferred mirror of a site. To choose one today, send the others to it with a 301 redirect.',
  source: 'https://webmaster.yandex.ru/blog/301-y-redirekt-polnostyu-zamenil-direktivu-host',
  *find(file) {
    for (const line of file.records('Host')) {
      const message = 'Googlebot ignores `Host`, and Yandex is reported to have dropped it in 2018.';
      yield { line, span: 'record', message, choices: [withoutLines(file, [line])] };
    }
  },
};
