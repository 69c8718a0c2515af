import { code, say } from '../../../base/message.ts';
import { action, type Check } from '../../toolkit/check.ts';
import { withValues } from '../../toolkit/remedies.ts';
import { GOOGLE_SPEC } from '../../toolkit/sources.ts';

/** Not `/.git` or `/.env`, which are whole names, nor `/.json` or `/.xml`, where some sites serve data. */
const BARE_EXTENSION = /\/(\.(?:pdf|docx?|xlsx?|pptx?|csv|zip|jpe?g|png|gif|webp|svg|mp[34]|php|aspx?|js|css))\$?$/i;

export const missingStar: Check = {
  code: 'missing-star',
  severity: 'warning',
  explanation:
    'Only `*` stands for a file’s name. It is often lost on the way, since Markdown and chats take it for the start of italics.',
  source: GOOGLE_SPEC,
  isRootCause: true,
  *find(file) {
    for (const line of file.rules) {
      const extension = BARE_EXTENSION.exec(line.value)?.[1];
      if (!extension) continue;
      const starred = line.value.replace(BARE_EXTENSION, (end) => `/*${end.slice(1)}`);
      yield {
        line,
        message: say`${code(line.value)} misses ${code(`name${extension}`)}: it matches only a file whose name starts with the dot.`,
        choices: [withValues(file, line, action('add-star', 'Add the star'), [starred])],
      };
    }
  },
};
