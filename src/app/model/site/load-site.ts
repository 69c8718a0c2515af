import { utf8Length } from '../../../base/bytes.ts';
import { checkRobotsSize } from '../../../robots/file.ts';
import { parse } from '../../../robots/parse.ts';
import { readAddress } from '../../../url/site.ts';
import { loadRobots, type SiteRobots } from '../../../fetch/load-robots.ts';
import { sitemapsIn } from '../../../fetch/sitemaps.ts';
import { openRobotsFile } from '../open-file.ts';
import { updateDraft } from '../store.ts';
import { fetchPage } from './fetch-page.ts';
import { useSiteState } from './site-state.ts';
import { runTask } from './task.ts';

/** Opens a site's robots.txt. Any other answer is explained, and leaves the text alone. */
export function loadSite(address: string): Promise<void> {
  return runTask(async ({ signal, report }) => {
    const { host } = readAddress(address);
    useSiteState.setState({ answer: null, showsReport: false, sitemaps: [], skipped: [] });
    report(`Asking ${host} for its robots.txt…`);
    const answer = await loadRobots(address, fetchPage, signal);
    signal.throwIfAborted();
    if (answer.kind === 'file') openRobotsFile('robots.txt', answer.file, labelOf(answer));
    updateDraft({ site: answer.origin });
    const sitemaps = answer.kind === 'file' ? sitemapsIn(parse(answer.file.text)) : [];
    useSiteState.setState({ answer, showsReport: true, sitemaps });
  });
}

/** Opens the file as the user copied it, where the browser would not fetch it. */
export function openPasted(answer: SiteRobots, text: string): void {
  checkRobotsSize(utf8Length(text));
  openRobotsFile('robots.txt', { text, encoding: 'utf-8', hasBom: false }, labelOf(answer));
  useSiteState.setState({ showsReport: false });
}

function labelOf({ origin }: SiteRobots): string {
  return `the live file of ${new URL(origin).host}`;
}
