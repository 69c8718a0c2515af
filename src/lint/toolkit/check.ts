import type { Severity } from '../../base/finding.ts';
import type { Message } from '../../base/message.ts';
import type { Intent } from '../../edit/intent.ts';
import type { TextEdit } from '../../edit/text-edit.ts';
import type { Line } from '../../robots/lines.ts';
import type { LintedFile } from './linted-file.ts';
import type { Sighting } from './sightings.ts';
import type { Watcher } from './watch-urls.ts';

/** A way to mend a mistake, wherever it is made. Mistakes that fold into one problem share a fix for each `id`. */
export interface Action {
  readonly id: string;
  /** As in "Add the slash". */
  readonly label: Message;
}

export function action(id: string, label: Message): Action {
  return { id, label };
}

export interface Remedy {
  readonly action: Action;
  /** Names it for this place alone, as in "Use `/cart`". */
  readonly title?: Message;
  readonly edits: readonly TextEdit[];
  /** What it means to change. One that would change more is not offered. */
  readonly intent: Intent | readonly Intent[];
}

export type Choices = readonly (Remedy | false | undefined)[];

/** A remedy that is the fix where the line can mean one thing, and otherwise the first of the choices. */
export function fixIf(isCertain: boolean, remedy: Remedy, ...others: Choices): Pick<Mistake, 'fix' | 'choices'> {
  return isCertain ? { fix: remedy } : { choices: [remedy, ...others] };
}

export interface Mistake {
  readonly line: Line;
  /** What to underline: the line's value unless given. */
  readonly span?: 'key' | 'record' | readonly [from: number, to: number];
  /** Replaces the check's usual severity. */
  readonly severity?: Severity;
  readonly message: Message;
  /** The address of the page or sitemap at fault, where no line is. `line` is then the first. */
  readonly about?: string;
  /** Every page and file that it concerns. By default, those that the check's watcher blamed on the line. */
  readonly urls?: () => readonly string[];
  /** Only where the line can mean one thing: Fix all applies it unseen. */
  readonly fix?: Remedy;
  /** Remedies that guess at what the owner meant, the likeliest first. */
  readonly choices?: Choices;
  /** Other lines whose problems are only symptoms of this one. */
  readonly explains?: readonly Line[];
  /** Lines in another language, which no later check reports and none of their remedies touches. */
  readonly foreign?: readonly Line[];
  /** It is not known which lines will stand together, so the checks that compare lines are skipped. */
  readonly hasBranches?: boolean;
}

export interface Check {
  readonly code: string;
  readonly severity: Severity;
  readonly explanation: string;
  readonly source: string;
  /** The line does not say what was meant, so later checks have nothing to add about it. */
  readonly isRootCause?: boolean;
  /** The problem belongs to no line in particular, so a silencing comment works anywhere. */
  readonly isAboutFile?: boolean;
  /** Looks at each of the user's URLs, in the one pass that all checks share. `find` receives what it saw. */
  readonly watch?: (file: LintedFile) => Watcher;
  /** The few paths that `watch` is about. It sees them all after each edit, so it may ask any crawler's rules. */
  readonly watchesOnly?: RegExp;
  /** A slow check gives null now and then, where the work may be left off. */
  readonly find: (file: LintedFile, sightings: readonly Sighting[]) => Iterable<Mistake | null>;
}
