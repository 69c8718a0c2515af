import { compareFiles } from '../../analysis/compare-files.ts';
import { listOf } from '../../base/wording.ts';
import { resolveAgent } from '../../crawlers/resolve.ts';
import { withAffectedUrls, type CountedChange } from '../../lists/affected-urls.ts';
import { toUrlList } from '../../lists/url-list.ts';
import { pathAsUrl } from '../../url/request-path.ts';
import { describeChanges } from '../describe-changes.ts';
import { readForVerdicts } from '../robots-input.ts';
import { printable, printLines, toJson } from '../terminal.ts';
import type { ListOptions } from '../url-input.ts';

export interface DiffOptions extends ListOptions {
  readonly agent?: readonly string[];
  readonly format: 'text' | 'json';
}

export async function diff(oldFile: string, newFile: string, options: DiffOptions): Promise<boolean> {
  const { agent, format } = options;
  const { robots: before, site: oldSite } = await readForVerdicts(oldFile, []);
  const { robots: after, site } = await readForVerdicts(newFile, agent ?? []);
  const imported = options.urls ? (await (await import('../url-input.ts')).readLists(options)).build() : null;
  const urls = { typed: toUrlList([]), imported, site: site ?? oldSite };
  const changes = withAffectedUrls(compareFiles(before, after, agent?.map(resolveAgent)), [before, after], urls);
  const unchanged = agent ? `No access changes for ${printable(listOf(agent))}.` : "No crawler's access changes.";
  if (format === 'json') await printLines([toJson(changes.map(plain))]);
  else await printLines(changes.length > 0 ? describeChanges(changes, before, after) : [unchanged]);
  return changes.length > 0;
}

function plain({ agents, complete, examples, causes }: CountedChange): object {
  return {
    agents: agents.map(({ token }) => token),
    complete,
    examples: examples.map(({ path, ...verdict }) => ({ url: pathAsUrl(path), ...verdict })),
    listed: causes.map(({ sample, ...cause }) => ({
      ...cause,
      sample: sample.map(({ origin, path }) => origin + path),
    })),
  };
}
