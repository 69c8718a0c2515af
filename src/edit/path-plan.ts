import { InputError, orRefusal } from '../base/input-error.ts';
import { mayBePagination } from '../lists/parameters/roles.ts';
import type { Robots } from '../robots/parse.ts';
import type { CheckedEdit } from './attempt.ts';
import { refusalOf, type Refusal } from './refusal.ts';
import { setPath, type PathRequest } from './path.ts';

/** The edit that a request comes to, or why there is none. Plain data, so that a worker can send it. */
export type PathPlan = { readonly edit: CheckedEdit; readonly mayEndPagination: boolean } | Refusal;

export function planPath(robots: Robots, request: PathRequest): PathPlan {
  const edit = orRefusal(() => setPath(robots, request));
  if (!(edit instanceof InputError)) {
    const { allowed, targets } = request;
    return {
      edit,
      mayEndPagination:
        !allowed && targets.some(({ kind, value }) => kind === 'parameter' && mayBePagination(`?${value}`)),
    };
  }
  return refusalOf(edit, robots);
}
