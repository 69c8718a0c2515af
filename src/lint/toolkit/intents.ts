import { memoiseEach } from '../../base/memoise.ts';
import { catalogue } from '../../crawlers/catalogue/index.ts';
import type { Agent } from '../../crawlers/crawler.ts';
import { dialects } from '../../crawlers/dialects.ts';
import { agentCalled } from '../../crawlers/resolve.ts';
import { EVERY_URL, type Intent } from '../../edit/intent.ts';
import { answersTo } from '../../robots/audience.ts';
import { agentName, groupAt, type Group } from '../../robots/groups.ts';
import type { Line } from '../../robots/lines.ts';
import { folderOfIndex } from '../../robots/rule.ts';
import type { LintedFile } from './linted-file.ts';

/** Crawlers that answer to more than their exact name. */
const looseReaders = catalogue.filter(({ dialect }) => dialects[dialect].naming !== 'whole-value');

/** Everyone who takes a User-agent value for their name: Google reads `Googlebot Image` as Googlebot. */
function addressedBy(value: string): Agent[] {
  const names = [value.slice(0, agentName(value, dialects.standard).length), agentName(value, dialects.google)];
  return [...names.map(agentCalled), ...looseReaders.filter((agent) => answersTo(agent, value))];
}

const addressedByGroup = memoiseEach(({ agents }: Group) => agents.flatMap(({ value }) => addressedBy(value)));

function agentsOf(group: Group | undefined): Agent[] {
  return group ? addressedByGroup(group) : [];
}

/** The intent to change what the crawlers of a line's group may do on the URLs that some rules' values match. */
export function onPaths(file: LintedFile, line: Line, values: readonly string[]): Intent {
  const folders = values.flatMap((value) => folderOfIndex(value) ?? []).map((folder) => `${folder}$`);
  return { agents: agentsOf(file.groupOf(line)), patterns: [...values, ...folders] };
}

/** The intent to change which rules the crawlers with these User-agent values follow. */
export function forNames(values: readonly string[]): Intent {
  return { agents: values.flatMap(addressedBy), patterns: EVERY_URL };
}

/**
 * The intent to change how a line's group is divided, for its crawlers and any that are named anew. It stays in
 * parts, so that the thousands of lines of one group share the list of its crawlers.
 */
export function forGroup(file: LintedFile, line: Line, values: readonly string[] = []): Intent[] {
  // A key that only Google accepts puts the line in another group for everyone else.
  const { groups } = file.robots.grouping(dialects.standard);
  const strict = groupAt(groups, line.number);
  const ofGroups = [file.groupOf(line), strict].map((group) => ({ agents: agentsOf(group), patterns: EVERY_URL }));
  return [...ofGroups, forNames(values)];
}
