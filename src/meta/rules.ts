import { findDirective, type Directive } from './directives.ts';
import { ALL_ROBOTS } from './engines.ts';

/** A directive with its valid value, which is empty if it takes none. */
export interface Setting {
  readonly directive: Directive;
  readonly value: string;
}

/** What one tag or one header line says. */
export interface RobotRule {
  /** In lower case. */
  readonly robot: string;
  readonly settings: readonly Setting[];
  /** Absent on a rule from the form, which may become either. */
  readonly via?: 'tag' | 'header';
}

/** Names of other meta tags whose content can look like directives. */
const OTHER_TAGS = new Set(['author', 'description', 'generator', 'keywords', 'referrer', 'title', 'viewport']);
/** Not `max-…`, which in a header is far more often a misspelt directive. */
const ROBOT_NAME = /^(?!max-)\d{0,9}[a-z][\w.-]{0,60}$/;

/** Whether a lower-case name can address one robot in a tag and in a header alike. */
export function isRobotName(name: string): boolean {
  return ROBOT_NAME.test(name) && name !== ALL_ROBOTS && !OTHER_TAGS.has(name) && !findDirective(name);
}

export function settingText({ directive, value }: Setting): string {
  if (!directive.value) return directive.name;
  return `${directive.name}:${directive.value.input === 'date' ? ' ' : ''}${value}`;
}

export function isStricter({ directive, value }: Setting, other: string): boolean {
  return directive.value !== undefined && directive.value.leeway(value) < directive.value.leeway(other);
}

/** Each directive's strictest value by name, with shorthands replaced by what they mean. */
export function combine(settings: readonly Setting[]): Map<string, string> {
  const combined = new Map<string, string>();
  for (const setting of settings) {
    for (const name of setting.directive.means ?? [setting.directive.name]) {
      const known = combined.get(name);
      if (known === undefined || isStricter(setting, known)) combined.set(name, setting.value);
    }
  }
  return combined;
}

/** Whether the date has come after which these directives keep a page out of search. */
export function hasExpired(values: ReadonlyMap<string, string>, now = Date.now()): boolean {
  return now > Date.parse(values.get('unavailable_after') ?? '');
}

/** Whether it only says what holds anyway. */
export function isDefault({ directive, value }: Setting): boolean {
  return directive.permits !== undefined || value === 'allow';
}
