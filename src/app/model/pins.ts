import {
  brokenExpectations,
  contradictions,
  describeContradiction,
  describeExpectation,
  subjectKey,
  type BrokenExpectation,
  type Expectation,
} from '../../analysis/expectations.ts';
import { readExpectations } from '../../analysis/expectations-file.ts';
import { InputError, orRefusal } from '../../base/input-error.ts';
import { code, onLine, say, sentences, type Message } from '../../base/message.ts';
import { count } from '../../base/wording.ts';
import { resolveAgent } from '../../crawlers/resolve.ts';
import { describeLoss } from '../../lint/toolkit/losses.ts';
import { withoutPasswords } from '../../url/passwords.ts';
import { pathAsUrl, requestPath } from '../../url/request-path.ts';
import { selectList, selectRobots, selectSite } from './derived.ts';
import type { State } from './desk.ts';
import type { Model } from './model.ts';

/** Whether an expectation speaks of this crawler and path, on whatever host. */
export function isAbout(expectation: Expectation, agent: string, path: string): boolean {
  return resolveAgent(expectation.agent).token === resolveAgent(agent).token && requestPath(expectation.url) === path;
}

/** Pins a verdict, in place of any earlier pin on it. */
export function pin({ desk }: Model, agent: string, path: string, allowed: boolean): void {
  const others = desk.draft.expectations.filter((pinned) => !isAbout(pinned, agent, path));
  desk.change('the pin', { expectations: [...others, { agent, url: pathAsUrl(path), allowed }] });
}

export function unpin({ desk }: Model, isGoing: (expectation: Expectation) => boolean): void {
  desk.change('unpinning', { expectations: desk.draft.expectations.filter((pinned) => !isGoing(pinned)) });
}

/** Adds every expectation in a file. Only an exact repeat is left out, and a contradiction is named. */
export function loadExpectations({ desk, notify }: Model, name: string, text: string): void {
  const loaded = orRefusal(() => readExpectations(text));
  if (loaded instanceof InputError)
    return notify({ tone: 'error', message: say`${code(name)} was not loaded. ${loaded.wording}` });
  const all = [...desk.draft.expectations, ...loaded];
  const expectations = [...new Map(all.map((one) => [`${one.allowed} ${subjectKey(one)}`, one])).values()];
  desk.change('loading the expectations', { expectations });
  const [first, ...more] = contradictions(expectations);
  notify({
    tone: first ? 'warning' : 'done',
    message: sentences(
      `Loaded ${count(loaded.length, 'expectation')}.`,
      first && describeContradiction(first),
      more.length > 0 && `The same goes for ${count(more.length, 'other URL')}.`,
    ),
  });
}

/** Every way out for the file asks this first. `verb` is the button's word, such as "Download". */
export async function mayLeave({ desk, ask }: Model, verb: string): Promise<boolean> {
  const broken = brokenExpectations(selectRobots(desk.state), desk.draft.expectations).map(describeBroken);
  const lost = desk.draft.list?.urls.clicks ? await describeLostClicks(desk.state) : [];
  if (broken.length + lost.length === 0) return true;
  const faults = [
    lost.length > 0 && 'blocks URLs that have clicks',
    broken.length > 0 && `breaks ${count(broken.length, 'expectation')}`,
  ];
  const answer = await ask({
    title: `This file ${faults.filter(Boolean).join(' and ')}`,
    items: [...lost, ...broken],
    choices: [
      { id: 'stay', label: 'Keep editing', tone: 'primary' },
      { id: 'go', label: `${verb} anyway` },
    ],
  });
  return answer === 'go';
}

function describeBroken(expectation: BrokenExpectation): Message {
  const { allowed, line } = expectation.actual;
  const cause = line === null ? 'no rule blocks' : say`${onLine(line)} ${allowed ? 'allows' : 'blocks'}`;
  return say`${code(withoutPasswords(expectation.url))} ${describeExpectation(expectation)}, but ${cause} it.`;
}

async function describeLostClicks(state: State): Promise<Message[]> {
  const { unmeantClickLosses } = await import('../../lint/checks/effects/blocks-clicks.ts');
  const context = { urls: [selectList(state)!], site: selectSite(state), baseline: state.draft.baseline.text };
  return unmeantClickLosses(selectRobots(state), context).map(
    (loss) => say`${onLine(loss.rule.line.number, 'Line')} newly keeps Googlebot from ${describeLoss(loss)}.`,
  );
}
