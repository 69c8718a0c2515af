import type { ReactNode } from 'react';
import { InputError, messageOf } from '../../../base/input-error.ts';
import { code, say, sentences } from '../../../base/message.ts';
import { count } from '../../../base/wording.ts';
import { writeFragment } from '../../model/links/link-format.ts';
import { desk } from '../../model/page.ts';
import { copyText } from '../../ui/clipboard.ts';
import { notify } from '../../ui/notices.ts';

/** Chat and mail programs may cut a link past this many characters. */
const TRAVELS_WELL = 2000;
/** Chromium opens no longer address. */
const LONGEST = 2 * 1024 * 1024;

async function copyLink(): Promise<void> {
  try {
    const link = location.origin + location.pathname + (await writeFragment(desk.draft));
    if (link.length > LONGEST) throw new InputError('It would be too long for a browser to open.');
    if (await copyText(link)) reportCopy(link);
  } catch (error) {
    notify({ tone: 'error', message: say`No link was made. ${messageOf(error)} Download the file and send that.` });
  }
}

function reportCopy({ length }: string): void {
  const { text, baseline, list } = desk.draft;
  const isLocal = /^(?:localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
  const cautions = [
    length > TRAVELS_WELL &&
      `At ${count(length, 'character')}, it may be cut short in chat or mail; the file itself travels better.`,
    list && 'Your imported list is not in it.',
    isLocal && say`It opens only on a computer that runs Robotsmith at ${code(location.host)}.`,
  ];
  notify({
    tone: length > TRAVELS_WELL ? 'warning' : cautions.some(Boolean) ? 'info' : 'done',
    isAboutDraft: true,
    message: sentences(
      'Link copied. Whoever opens it sees your file, test URLs, pins and meta tags. They are in the link itself, not on a server.',
      ['live', 'opened'].includes(baseline.source.kind) &&
        baseline.text !== text &&
        'It does not mark what you changed.',
      ...cautions,
    ),
  });
}

export function ShareButton(): ReactNode {
  return (
    <button type="button" className="button quiet" title="Copy a link to this work" onClick={() => void copyLink()}>
      Share
    </button>
  );
}
