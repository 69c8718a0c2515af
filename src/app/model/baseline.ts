import * as v from 'valibot';
import { formatMoment } from '../../base/wording.ts';
import { withLineFeeds, type RobotsFile } from '../../robots/file.ts';

const kindOnly = v.object({
  kind: v.picklist(['example', 'empty', 'pasted', 'link', 'piped', 'no-live-file', 'said-live']),
});
const named = v.object({ kind: v.picklist(['opened', 'chosen', 'on-disk', 'live']), name: v.string() });
const pinned = v.object({ kind: v.literal('pinned'), at: v.number() });

/** What Changes compares the text with. */
export const baselineSchema = v.object({
  text: v.string(),
  source: v.union([kindOnly, named, pinned]),
  /** Set where the file was not UTF-8, so that `text` is what crawlers made of it. */
  misread: v.optional(v.picklist(['utf-16', 'windows-1252'])),
  /** The day on which it went live, as `2027-12-03`, if the user has said. Earlier requests are not judged by it. */
  since: v.optional(v.string()),
});

export type Baseline = v.InferOutput<typeof baselineSchema>;

export function liveSource(origin: string): Baseline['source'] {
  return { kind: 'live', name: new URL(origin).host };
}

/** A baseline stands for what crawlers were doing, which is what the author meant only in UTF-8. */
export function baselineOf({ text, encoding, hasBom, misread }: RobotsFile, source: Baseline['source']): Baseline {
  if (encoding.startsWith('utf-16')) return { text: '', source, misread: 'utf-16' };
  if (misread === undefined) return { text: withLineFeeds(text), source };
  return { text: withLineFeeds(misread.slice(Number(hasBom))), source, misread: 'windows-1252' };
}

/** The day on which a file went live still holds when the same file is given again. */
export function inPlaceOf({ text, since }: Baseline, next: Baseline): Baseline {
  return since !== undefined && text === next.text ? { ...next, since } : next;
}

/** Whether it can stand for the site's own file. A draft or a link was never served, and pasted text is often a draft. */
export function isLive({ source }: Baseline): boolean {
  return !['example', 'empty', 'pinned', 'link', 'pasted'].includes(source.kind);
}

/** Whether the site or the user has said so. A file from a disk is only taken to be live. */
export function isKnownLive({ source }: Baseline): boolean {
  return ['live', 'no-live-file', 'said-live'].includes(source.kind);
}

/** Completes "Compared with …". */
export function describeBaseline({ source, misread }: Baseline): string {
  const caveat = {
    'utf-16': ', which crawlers cannot read (UTF-16)',
    'windows-1252': ', as crawlers read it (not UTF-8)',
  };
  return describeSource(source) + (misread ? caveat[misread] : '');
}

function describeSource(source: Baseline['source']): string {
  if (source.kind === 'pinned') return `the text as it was on ${formatMoment(source.at)}`;
  const name = 'name' in source ? source.name : '';
  return {
    example: 'the example',
    empty: 'an empty file',
    pasted: 'the text as you pasted it',
    link: 'the link as it was opened',
    piped: 'the file as it was piped in',
    'no-live-file': 'the live site, which has no file',
    'said-live': 'the file that you said is live',
    opened: `${name} as it was opened`,
    chosen: name,
    'on-disk': `${name} as it was found on disk`,
    live: `the live file of ${name}`,
  }[source.kind];
}
