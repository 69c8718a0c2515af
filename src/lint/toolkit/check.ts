import type { Line } from '../../robots/lines.ts';
import type { TextEdit } from '../../edit/text-edit.ts';
import type { LintedFile } from './linted-file.ts';
import type { Severity } from './problem.ts';
import type { Sighting, Watcher } from './watch-urls.ts';

export interface Remedy {
  /** Names the remedy wherever it applies, as in "Add the slash". Folded findings share one fix for each action. */
  readonly action: string;
  /** Names it for this finding alone, as in "Use `/cart`". */
  readonly title?: string;
  readonly edits: readonly TextEdit[];
}

export interface Mistake {
  readonly line: Line;
  /** What to underline: the line's value unless given. */
  readonly span?: 'key' | 'record' | readonly [from: number, to: number];
  /** Replaces the check's usual severity. */
  readonly severity?: Severity;
  readonly message: string;
  /** The one remedy. */
  readonly fix?: Remedy;
  /** Remedies that depend on what the owner meant. */
  readonly choices?: readonly (Remedy | false | undefined)[];
  /** Other lines whose problems are only symptoms of this one. */
  readonly explains?: readonly Line[];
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
  readonly find: (file: LintedFile, sightings: readonly Sighting[]) => Iterable<Mistake>;
}
