import { DropdownMenu } from 'radix-ui';
import type { ReactNode } from 'react';
import { otherRobots } from '../../crawlers/resolve.ts';
import { namedAgents } from '../../robots/audience.ts';
import { describeTarget, targetsOf } from '../../edit/path-target.ts';
import { setPath, type PathRequest } from '../../edit/path.ts';
import type { Robots } from '../../robots/parse.ts';
import { useRobots } from '../model/derived.ts';
import { MenuHeading, MenuItem } from '../ui/Menu.tsx';
import { Prose } from '../ui/Prose.tsx';
import { makeEdit } from '../model/make-edit.ts';
import type { PathProps } from './PathMenu.tsx';

const MOST_TARGETS = 8;

/** The likeliest first. A group of its own cuts a crawler off from later edits to `*`, so that comes last. */
function audiencesFor(robots: Robots, token: string, allows: boolean): PathRequest['agent'][] {
  const { agent, via } = robots.policy(token);
  if (!agent.chain.includes('*') || (via ?? '*') !== '*') return [agent, 'all'];
  // Allowing a path for all would also let in those that the file shuts out by name.
  const spares = allows && namedAgents(robots).length > 0 ? [otherRobots] : [];
  return [...new Set([...spares, 'all' as const, agent])];
}

export default function PathItems({ agent: token, path, allowed, folder }: PathProps): ReactNode {
  const robots = useRobots();
  // A folder may be partly blocked, so it can go either way.
  const actions: Omit<PathRequest, 'agent'>[] = folder
    ? [!allowed, allowed].map((verdict) => ({ target: { kind: 'folder', value: path }, allowed: verdict }))
    : targetsOf(path)
        .slice(0, MOST_TARGETS)
        .map((target) => ({ target, allowed: !allowed }));
  return audiencesFor(robots, token, !allowed).map((agent) => {
    const heading = `For ${agent === 'all' ? 'all crawlers' : agent === otherRobots ? 'crawlers that follow *' : agent.token}`;
    return (
      <DropdownMenu.Group key={heading} aria-label={heading}>
        <MenuHeading>{heading}</MenuHeading>
        {actions.map((action, index) => (
          <MenuItem key={index} onSelect={() => makeEdit((current) => setPath(current, { ...action, agent }))}>
            <Prose text={`${action.allowed ? 'Allow' : 'Block'} ${describeTarget(action.target)}`} />
          </MenuItem>
        ))}
      </DropdownMenu.Group>
    );
  });
}
