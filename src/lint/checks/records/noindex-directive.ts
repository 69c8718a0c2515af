import { code, say } from '../../../base/message.ts';
import { replaceKey } from '../../../edit/text-edit.ts';
import { action, type Check } from '../../toolkit/check.ts';
import { withoutLines } from '../../toolkit/remedies.ts';

export const noindexDirective: Check = {
  code: 'noindex-directive',
  severity: 'warning',
  explanation:
    'These were never part of the standard, and Google is reported to have stopped reading them in September 2019. Use a robots meta tag or an `X-Robots-Tag` header on the pages, and leave them open to crawling.',
  source: 'https://www.seroundtable.com/google-noindex-in-robots-txt-dead-27824.html',
  *find(file) {
    for (const field of ['Noindex', 'Nofollow', 'Noarchive'] as const) {
      for (const line of file.records(field)) {
        const canBlock = field === 'Noindex' && line.value.startsWith('/') && file.groupOf(line);
        yield {
          line,
          span: 'key',
          message: say`Googlebot ignores ${code(field)} in robots.txt: it works only as a meta tag or a header.`,
          choices: [
            withoutLines(file, [line]),
            canBlock && {
              action: action('block-crawling-instead', 'Block crawling instead'),
              edits: [replaceKey(line, 'Disallow')],
            },
          ],
        };
      }
    }
  },
};
