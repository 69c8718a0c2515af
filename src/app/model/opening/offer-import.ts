import { code, say } from '../../../base/message.ts';
import { CHUNK_BYTES } from '../../../formats/chunks.ts';
import { withLineFeeds } from '../../../robots/file.ts';
import { parse } from '../../../robots/parse.ts';
import { importLists } from '../lists/import-lists.ts';
import type { Model } from '../model.ts';

/** Rotated logs end in a number or a date: `access.log.1`, `access_log-20261201`. */
export const LIST_NAME = /\.(?:csv|tsv|xml|gz|zip|jsonl?|ndjson|xlsx?|rss|atom)$|[._]log(?:[.-][\d-]+)?$/i;

/** Whether the file is a list of URLs rather than a robots.txt. If so, its import is offered. */
export async function offerImport(model: Model, file: File): Promise<boolean> {
  if (!(await isList(file))) return false;
  function run(): void {
    model.desk.look({ tab: 'access' });
    void importLists(model, [file]);
  }
  model.notify({
    tone: 'info',
    isAboutDraft: true,
    message: say`${code(file.name)} is not a robots.txt, so your text is unchanged. Its URLs can be tested against your rules.`,
    action: { label: 'Import its URLs', run },
  });
  return true;
}

/** A file that is named as a robots.txt opens whatever it holds, to show what crawlers would make of it. */
async function isList(file: File): Promise<boolean> {
  const isNamedAsList = LIST_NAME.test(file.name);
  if (!isNamedAsList && /robots/i.test(file.name)) return false;
  const head = withLineFeeds(await file.slice(0, CHUNK_BYTES).text());
  if (parse(head).readLines.some(({ field }) => field)) return false;
  return isNamedAsList || (await import('../../../formats/kind-of-list.ts')).kindOfList(head) !== null;
}
