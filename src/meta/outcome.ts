import { count, formatDate } from '../base/wording.ts';
import { BING_NEW_CONTROLS_START, BING_OLD_CONTROLS_END, findDirective } from './directives.ts';
import { engines, type Engine } from './engines.ts';
import { inForce, type InForce } from './in-force.ts';
import { hasExpired, type RobotRule } from './rules.ts';
import { effectOfStatus, type StatusEffect } from './status.ts';

export interface Answer {
  readonly text: string;
  /** `moot`: the page is not listed, or the engine has no such control. */
  readonly tone: 'open' | 'limited' | 'closed' | 'moot';
}

/** What one engine does with a page that it can fetch. */
export interface Outcome extends InForce {
  readonly engine: Engine;
  readonly listed: Answer;
  readonly links: Answer;
  readonly snippet: Answer;
  readonly images: Answer;
  readonly ai: Answer;
  /** The most characters that the snippet may have. */
  readonly snippetLength: number;
}

/** What else is known of the page. */
interface Circumstances {
  readonly status?: number | null;
  /** Rules that may or may not hold too. */
  readonly doubtful?: readonly RobotRule[];
}

type Values = InForce['values'];

const open = (text: string): Answer => ({ text, tone: 'open' });
const limited = (text: string): Answer => ({ text, tone: 'limited' });
const closed = (text: string): Answer => ({ text, tone: 'closed' });
const NOT_LISTED: Answer = { text: 'Not listed', tone: 'moot' };
export const UNCLEAR = limited('Unclear');
const QUESTIONS = ['listed', 'links', 'snippet', 'images', 'ai'] as const;

/** The engines that are worth a mention for these rules. */
export function enginesFor(rules: readonly RobotRule[]): Engine[] {
  return engines.filter(({ onlyIfNamed, robots }) => !onlyIfNamed || rules.some(({ robot }) => robot === robots[0]));
}

export function outcomesOf(
  rules: readonly RobotRule[],
  now: number,
  { status = null, doubtful = [] }: Circumstances = {},
): Outcome[] {
  const effect = effectOfStatus(status);
  return enginesFor(rules).map((engine) => {
    const outcome = outcomeFor(engine, rules, now, effect);
    const otherwise = outcomeFor(engine, [...rules, ...doubtful], now, effect);
    const unclear = QUESTIONS.filter((question) => outcome[question].text !== otherwise[question].text);
    return { ...outcome, ...Object.fromEntries(unclear.map((question) => [question, UNCLEAR])) };
  });
}

export function outcomeFor(
  engine: Engine,
  rules: readonly RobotRule[],
  now: number,
  status: StatusEffect | null = null,
): Outcome {
  const { values, notes } = inForce(status ? [] : rules, engine);
  const listed = status ? closed(status.listed) : listedAnswer(values, now);
  const snippetLength = values.has('nosnippet') ? 0 : leeway(values, 'max-snippet');
  const ifListed = (answer: Answer): Answer => (listed.tone === 'closed' ? NOT_LISTED : answer);
  return {
    engine,
    values,
    notes,
    listed,
    links: status || values.has('nofollow') ? closed('No') : open('Yes'),
    snippet: ifListed(snippetAnswer(snippetLength)),
    images: ifListed(imagesAnswer(values)),
    ai: ifListed(aiAnswer(engine, values, snippetLength, now)),
    snippetLength,
  };
}

function leeway(values: Values, name: string): number {
  const value = values.get(name);
  return value === undefined ? Infinity : findDirective(name)!.value!.leeway(value);
}

function listedAnswer(values: Values, now: number): Answer {
  const expiry = values.get('unavailable_after');
  if (hasExpired(values, now)) return closed('No, expired');
  if (values.has('noindex')) return closed(values.has('indexifembedded') ? 'Only embedded' : 'No');
  return expiry ? limited(`Until ${formatDate(expiry)}`) : open('Yes');
}

function snippetAnswer(length: number): Answer {
  if (length === 0) return closed('None');
  return length === Infinity ? open('Yes') : limited(count(length, 'character'));
}

function imagesAnswer(values: Values): Answer {
  const preview = values.get('max-image-preview');
  if (values.has('noimageindex')) return closed('No');
  return preview === 'none' ? limited('No preview') : open(preview === 'large' ? 'Large' : 'Yes');
}

function aiAnswer({ name }: Engine, values: Values, snippetLength: number, now: number): Answer {
  if (name === 'Bing') return bingAiAnswer(values, now);
  if (name !== 'Google' && name !== 'Apple') return { text: 'No tag for it', tone: 'moot' };
  if (snippetLength === 0) return closed('No answers');
  return snippetLength === Infinity ? open('Yes') : limited('Limited');
}

function bingAiAnswer(values: Values, now: number): Answer {
  const today = new Date(now).toISOString().slice(0, 10);
  const oldWay = today <= BING_OLD_CONTROLS_END;
  // With both, Bing is reported to keep the weaker `nocache`.
  const partly = oldWay && values.has('nocache');
  if (oldWay && values.has('noarchive') && !partly) return closed('No');
  const grounding = values.get('ai-grounding');
  const limits = [
    grounding === 'disallow' && 'no answers',
    grounding === 'disallowextended' && 'only Microsoft’s answers',
    values.get('ai-training') === 'disallow' && 'no training',
  ].filter(Boolean);
  const sentence = limits.join(', ').replace(/^./, (first) => first.toUpperCase());
  if (sentence && today >= BING_NEW_CONTROLS_START) return (grounding === 'disallow' ? closed : limited)(sentence);
  if (partly) return limited('Title and snippet');
  return sentence ? limited(`${sentence} from ${formatDate(BING_NEW_CONTROLS_START)}`) : open('Yes');
}
