import type { Finding } from '../base/finding.ts';
import { code, say, type Message } from '../base/message.ts';
import { formatDate, listOf } from '../base/wording.ts';
import { BING_NEW_CONTROLS_START, BING_OLD_CONTROLS_END, findDirective, type Directive } from './directives.ts';
import { ALL_ROBOTS, engineNamed, namesReadBy } from './engines.ts';
import { nameAdvice } from './name-advice.ts';
import { combine, hasExpired, isDefault, settingText, type RobotRule, type Setting } from './rules.ts';

/** One setting, with all else that its robot is told. */
interface Subject extends Setting {
  readonly robot: string;
  /** The strictest value of each directive that this robot reads, by name. */
  readonly told: ReadonlyMap<string, string>;
  readonly toldToBing: ReadonlyMap<string, string>;
  /** The directives anywhere on the page that reach this robot or, if it stands for all, any robot. */
  readonly beside: ReadonlyMap<string, string>;
}

interface Check extends Omit<Finding, 'message'> {
  message(subject: Subject): Message | false | undefined;
}

/** The ban that a permission such as `index` contradicts, if the page has it. */
const opposed = ({ directive, beside }: Subject): string | undefined =>
  directive.permits?.find((name) => beside.has(name));
const isOldBingControl = ({ name }: Directive): boolean => name === 'noarchive' || name === 'nocache';

const checks: readonly Check[] = [
  {
    code: 'meta-conflict',
    severity: 'warning',
    message(subject) {
      const ban = opposed(subject);
      return (
        ban &&
        say`${code(subject.directive.name)} contradicts ${code(ban)}. Google obeys the stricter of the two, while Yandex obeys a permissive tag addressed to it or to all robots. Keep only one.`
      );
    },
  },
  {
    code: 'meta-conflict',
    severity: 'warning',
    message({ directive: { name, yieldsTo }, told }) {
      if (!yieldsTo || !told.has(yieldsTo)) return false;
      const result =
        name === 'nocache' ? say`Bing is reported to obey only the weaker ${code(name)}` : 'The stricter one wins';
      return say`${code(name)} contradicts ${code(yieldsTo)}. ${result}.`;
    },
  },
  {
    code: 'meta-conflict',
    severity: 'warning',
    message({ directive, value, told }) {
      const strictest = { directive, value: told.get(directive.name) ?? value };
      return (
        strictest.value !== value &&
        say`${code(settingText({ directive, value }))} loses to the stricter ${code(settingText(strictest))}.`
      );
    },
  },
  {
    code: 'meta-default',
    severity: 'note',
    message: (subject) =>
      isDefault(subject) && !opposed(subject) && say`${code(settingText(subject))} is the default and can be left out.`,
  },
  {
    code: 'meta-none',
    severity: 'warning',
    message: ({ directive: { name, means } }) =>
      means &&
      say`${code(name)} means ${code(means.join(', '))}, not “no limits”. Spell it out: Bing does not list it.`,
  },
  {
    code: 'meta-zero',
    severity: 'warning',
    message: (subject) =>
      settingText(subject) === 'max-snippet:0' && '`max-snippet:0` shows no snippet at all. For no limit, use `-1`.',
  },
  {
    code: 'meta-expired',
    severity: 'warning',
    message: (subject) =>
      hasExpired(combine([subject])) &&
      say`${code(settingText(subject))} has passed, so Google treats it as \`noindex\`.`,
  },
  {
    code: 'meta-embedded-alone',
    severity: 'warning',
    message: ({ directive: { name, needs }, beside }) =>
      needs && !beside.has(needs) && say`${code(name)} does nothing without ${code(needs)}.`,
  },
  {
    code: 'meta-unused',
    severity: 'note',
    message({ directive, robot }) {
      const { name, honouredBy, reportedFor = [], offer } = directive;
      const readers = [...honouredBy, ...reportedFor];
      const engine = engineNamed(robot);
      if (!offer) return false;
      if (offer.section === 'retired') return say`${code(name)} is retired and can be left out.`;
      if (readers.length === 0) return say`No engine is known to honour ${code(name)}.`;
      if (engine) return !readers.includes(engine.name) && say`${engine.label} is not known to honour ${code(name)}.`;
      return isOldBingControl(directive) && say`Google ignores ${code(name)}. ${listOf(honouredBy)} read it.`;
    },
  },
  {
    code: 'meta-bing-2027',
    severity: 'warning',
    message: ({ directive, robot, toldToBing }) =>
      isOldBingControl(directive) &&
      namesReadBy('bingbot').includes(robot) &&
      !toldToBing.has('ai-grounding') &&
      !toldToBing.has('ai-training') &&
      say`Bing is reported not to read ${code(directive.name)} as an AI opt-out after ${formatDate(BING_OLD_CONTROLS_END)}. Add \`ai-training\` and \`ai-grounding\`, which it is said to read from ${formatDate(BING_NEW_CONTROLS_START)}.`,
  },
  {
    code: 'meta-name',
    severity: 'warning',
    message: ({ directive: { name, addressedTo }, robot }) =>
      addressedTo && robot !== addressedTo && say`${code(name)} is reported to work only under ${code(addressedTo)}.`,
  },
  { code: 'meta-name', severity: 'warning', message: ({ robot }) => nameAdvice(robot) },
];

/** The mistakes in what a page's rules say, whether they were pasted or come from the form. */
export function checkRules(rules: readonly RobotRule[]): Finding[] {
  const byRobot = new Map<string, Map<string, Setting>>();
  for (const { robot, settings } of rules) {
    const distinct = byRobot.get(robot) ?? new Map<string, Setting>();
    for (const setting of settings) distinct.set(settingText(setting), setting);
    byRobot.set(robot, distinct);
  }
  const strictest = new Map([...byRobot].map(([robot, distinct]) => [robot, combine([...distinct.values()])]));
  const toldTo = (names: readonly string[]): Map<string, string> =>
    combine(
      names.flatMap((robot) =>
        [...(strictest.get(robot) ?? [])].map(([name, value]) => ({ directive: findDirective(name)!, value })),
      ),
    );
  const toldToBing = toldTo(['bingbot']);
  return [...byRobot].flatMap(([robot, distinct]) => {
    const told = toldTo(namesReadBy(robot));
    const beside = robot === ALL_ROBOTS ? toldTo([...byRobot.keys()]) : told;
    return [...distinct.values()].flatMap((setting) =>
      checks.flatMap((check) => {
        const message = check.message({ ...setting, robot, told, toldToBing, beside });
        return message ? [{ code: check.code, severity: check.severity, message }] : [];
      }),
    );
  });
}
