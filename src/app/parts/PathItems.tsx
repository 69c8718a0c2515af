import { DropdownMenu } from 'radix-ui';
import type { ReactNode } from 'react';
import { say } from '../../base/message.ts';
import { otherRobots } from '../../crawlers/resolve.ts';
import { audiencesFor } from '../../edit/audiences.ts';
import type { PathRequest } from '../../edit/path.ts';
import { describeTarget, targetsOf } from '../../edit/path-target.ts';
import { requestEdit } from '../model/edits/request-edit.ts';
import { model, useList, useRobots } from '../model/page.ts';
import { MenuHeading, MenuItem } from '../ui/Menu.tsx';
import { Prose } from '../ui/Prose.tsx';
import type { PathProps } from './PathMenu.tsx';

const MOST_TARGETS = 8;

interface Props extends PathProps {
  readonly onReview: (request: PathRequest) => void;
}

export default function PathItems({ agent: token, path, allowed, onReview }: Props): ReactNode {
  const [robots, list] = [useRobots(), useList()];

  /** A block of more than one URL may catch some of the imported list, so its cost is shown first. */
  function choose(request: PathRequest): void {
    if (list && !request.allowed && request.targets.some(({ kind }) => kind !== 'page')) onReview(request);
    else void requestEdit(model, ['setPath', request], { inPlace: true });
  }

  const rule = robots.policy(token).ruleSet.decide(path);
  const targets = targetsOf(path, rule?.pattern).slice(0, MOST_TARGETS);
  // A misspelt rule may hold Google alone, and then an edit for the other robots would not free it.
  const sharesRule = robots.policyFor(otherRobots).ruleSet.decide(path)?.line === rule?.line;
  const audiences = audiencesFor(robots, token, !allowed).filter((agent) => agent !== otherRobots || sharesRule);
  return audiences.map((agent) => {
    const heading = `For ${agent === 'all' ? 'all crawlers' : agent === otherRobots ? 'every crawler not named' : agent.token}`;
    return (
      <DropdownMenu.Group key={heading} aria-label={heading}>
        <MenuHeading>{heading}</MenuHeading>
        {targets.map((target, index) => (
          <MenuItem key={index} onSelect={() => choose({ targets: [target], allowed: !allowed, agent })}>
            <Prose text={say`${allowed ? 'Block' : 'Allow'} ${describeTarget(target)}`} />
          </MenuItem>
        ))}
      </DropdownMenu.Group>
    );
  });
}
