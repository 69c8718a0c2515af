import type { Choices } from './form.ts';

const DAY_MS = 86_400_000;

/** A common goal. Presets add to the rule for all robots, so several can be on at once. */
interface Preset {
  readonly label: string;
  readonly choices: Choices;
  /** Directives that would defeat it. */
  readonly clears?: readonly string[];
  /** Its values are only a start, and it stays on when they change. */
  readonly adjustable?: true;
}

export function presetsAt(now: number): Preset[] {
  const inAMonth = new Date(now + 30 * DAY_MS).toISOString().slice(0, 10);
  return [
    { label: 'Keep out of search', choices: { noindex: '' } },
    { label: 'List without a snippet', choices: { nosnippet: '' }, clears: ['noindex'] },
    {
      label: 'Largest previews',
      choices: { 'max-snippet': '-1', 'max-image-preview': 'large', 'max-video-preview': '-1' },
      clears: ['noindex', 'nosnippet'],
    },
    { label: 'Expire on a date', choices: { unavailable_after: inAMonth }, clears: ['noindex'], adjustable: true },
    { label: 'Keep out of AI answers', choices: { nosnippet: '', noarchive: '', 'ai-grounding': 'disallow' } },
  ];
}

export function isOn({ choices, clears = [], adjustable }: Preset, current: Choices): boolean {
  return (
    Object.entries(choices).every(([name, value]) => (adjustable ? name in current : current[name] === value)) &&
    !clears.some((name) => name in current)
  );
}

export function toggle(preset: Preset, current: Choices, presets: readonly Preset[]): Choices {
  const next = isOn(preset, current)
    ? without(current, Object.keys(preset.choices))
    : { ...without(current, preset.clears ?? []), ...preset.choices };
  return withoutLostGoals(current, next, presets);
}

/** A goal that a change turns off takes its directives along, except those of a goal that is still on. */
export function withoutLostGoals(before: Choices, after: Choices, presets: readonly Preset[]): Choices {
  const namesOn = (choices: Choices): string[] =>
    presets.filter((preset) => isOn(preset, choices)).flatMap((preset) => Object.keys(preset.choices));
  const kept = namesOn(after);
  return without(
    after,
    namesOn(before).filter((name) => !kept.includes(name)),
  );
}

/** Null takes the directive out. */
export function withChoice(choices: Choices, name: string, value: string | null): Choices {
  return value === null ? without(choices, [name]) : { ...choices, [name]: value };
}

function without(choices: Choices, names: readonly string[]): Choices {
  return Object.fromEntries(Object.entries(choices).filter(([name]) => !names.includes(name)));
}
