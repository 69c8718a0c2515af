import { EVERYWHERE, type Expectation, type Subject, type Target } from '../../analysis/expectations.ts';
import { InputError } from '../../base/input-error.ts';
import { endsInHalfAnEscape } from '../../url/escapes.ts';
import { readPath, refuseOtherSite } from '../../url/path.ts';
import { pathAsUrl } from '../../url/request-path.ts';

/** An expectation as its form holds it. */
export interface ExpectationFields {
  readonly subject: Subject;
  readonly allowed: boolean;
  readonly extent: 'everywhere' | 'under' | 'page';
  readonly typed: string;
}

/** Null while the path is still to be typed. */
export function readExpectationFields(fields: ExpectationFields, site: string | null): Expectation | null {
  const target = targetOf(fields, site);
  return target && { ...fields.subject, ...target, allowed: fields.allowed };
}

function targetOf({ extent, typed }: ExpectationFields, site: string | null): Target | null {
  if (extent === 'everywhere') return EVERYWHERE;
  if (typed.trim() === '') return null;
  refuseOtherSite(typed, site);
  const url = pathAsUrl(readPath(typed, site));
  // Taken as characters of the path, these would make a pin that guards next to nothing.
  if (/\*|\$$/.test(url))
    throw new InputError(
      'Write a plain path, without `*` or `$`. If the address itself holds one, write `%2A` or `%24`.',
    );
  if (extent === 'page') return { url };
  if (endsInHalfAnEscape(url)) throw new InputError('Write a `%` as `%25`.');
  return { url, under: true };
}
