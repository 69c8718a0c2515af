import { messageOf } from '../../../base/input-error.ts';
import { code, say, sentences } from '../../../base/message.ts';
import { count, listOf, shorten } from '../../../base/wording.ts';
import { addressListsOf, addressListsSavedAs, type AddressLists } from '../../../crawlers/address-lists.ts';
import { fetchRanges } from '../../../fetch/address-ranges.ts';
import { rangesIn } from '../../../lists/visitors/ranges.ts';
import { selectVisits } from '../derived.ts';
import type { Model } from '../model.ts';

/** The longest published list is under 100 kB. */
const MOST_BYTES = 2 * 1024 * 1024;

/** A log holds addresses too, but also words, and none of the operators' keys. */
function isAddressList(text: string): boolean {
  return /ip(?:v[46])?_?prefix/i.test(text) || !/[g-z]/i.test(text.replace(/#.*/g, ''));
}

async function rangesOfFile(file: File): Promise<string[]> {
  const text = file.size > MOST_BYTES ? '' : await file.text().catch(() => '');
  return isAddressList(text) ? rangesIn(text) : [];
}

/** Those of some dropped files that are lists of addresses. */
export async function addressListsAmong(files: readonly File[]): Promise<File[]> {
  const ranges = await Promise.all(files.map(rangesOfFile));
  return files.filter((_, place) => ranges[place]!.length > 0);
}

function keep({ desk }: Model, lists: AddressLists): void {
  desk.pass({ addressLists: new Map([...desk.state.passing.addressLists, ...lists]) });
}

/** Fetches the lists that these crawlers' operators publish. Nothing from the log is sent. */
export async function fetchAddressLists(model: Model, agents: readonly string[]): Promise<void> {
  const { jobs, fetchPage, notify } = model;
  const ending = await jobs.addresses.run(({ signal }) => fetchRanges(agents, fetchPage, { signal }));
  if (ending.status === 'failed') notify({ tone: 'error', message: messageOf(ending.error) });
  if (ending.status !== 'done') return;
  const { lists, ranges, failures } = ending.result;
  keep(model, lists);
  const [first] = failures;
  if (!first) return notify({ tone: 'done', message: `Fetched today’s addresses of ${listOf(agents)}.` });
  const unchecked = listOf(agents.filter((agent) => !ranges.has(agent)));
  notify({
    tone: 'warning',
    message: sentences(
      `${count(failures.length, 'list')} could not be fetched, which leaves ${unchecked} unchecked.`,
      say`${code(first.url)}: ${first.reason}`,
    ),
  });
}

/** Takes saved lists. Each replaces an earlier copy of itself, and copies that are given together add up. */
export async function takeAddressLists(model: Model, files: readonly File[]): Promise<void> {
  const { desk, notify } = model;
  const { slot } = desk.state;
  const given = new Map<string, string[]>();
  const refused: string[] = [];
  for (const file of files) {
    const ranges = await rangesOfFile(file);
    if (ranges.length === 0) refused.push(shorten(file.name));
    else
      for (const list of await publishedListsFor(model, file)) given.set(list, [...(given.get(list) ?? []), ...ranges]);
  }
  if (desk.state.slot !== slot) return;
  if (given.size > 0) {
    keep(model, given);
    notify({ tone: 'done', message: describeTaken(model, given) });
  }
  if (refused.length > 0)
    notify({ tone: 'error', message: say`Found no list of addresses in ${code(listOf(refused))}.` });
}

/** The crawlers in the logs whose operators publish their addresses. */
function listedVisitors({ desk }: Model): string[] {
  return selectVisits(desk.state)?.names.filter((agent) => addressListsOf(agent).length > 0) ?? [];
}

function describeTaken(model: Model, given: AddressLists): string {
  const { addressLists } = model.desk.state.passing;
  const owners = listedVisitors(model).filter((agent) => addressListsOf(agent).some((list) => given.has(list)));
  if (owners.length === 0) return 'Took the addresses, but no imported log has a crawler to check by them.';
  const missing = new Set(owners.flatMap(addressListsOf).filter((list) => !addressLists.has(list)));
  const rest = missing.size > 0 ? ` To check them all, add ${count(missing.size, 'more list')}.` : '';
  return `Took the addresses of ${listOf(owners)}.${rest}`;
}

/** A list does not say whose it is. Where its name does not either, the user must. */
async function publishedListsFor(model: Model, { name }: File): Promise<string[]> {
  const { ask, notify } = model;
  const named = addressListsSavedAs(name);
  if (named.length > 0) return named;
  const candidates = listedVisitors(model);
  if (candidates.length === 0) {
    notify({
      tone: 'warning',
      message: say`${code(name)} lists addresses, but no imported log has a crawler to check by it.`,
    });
    return [];
  }
  const chosen = await ask({
    title: 'Whose addresses are these?',
    text: say`The name ${code(name)} does not say.`,
    choices: candidates.map((agent) => ({ id: agent, label: agent })),
  });
  return chosen === null ? [] : addressListsOf(chosen);
}
