import type { ReactNode } from 'react';
import { accessOf } from '../../../analysis/witness/reach.ts';
import { findCrawler } from '../../../crawlers/catalogue/index.ts';
import { displayName } from '../../../crawlers/names.ts';
import { purposes } from '../../../crawlers/purposes.ts';
import { resolveAgent } from '../../../crawlers/resolve.ts';
import type { Robots } from '../../../robots/parse.ts';
import { AccessBadge } from '../../ui/AccessBadge.tsx';

const SAMPLE = ['Googlebot', 'bingbot', 'GPTBot', 'CCBot', '*'];

interface Props {
  readonly before: Robots;
  readonly after: Robots;
  /** The crawler that the template is about, if any. */
  readonly chosen: string | null;
}

/** What a few well-known crawlers may do now, and with the template. */
export function TemplateEffect({ before, after, chosen }: Props): ReactNode {
  return (
    <table className="table" aria-label="Effect of the template">
      <thead>
        <tr>
          <th scope="col">Crawler</th>
          <th scope="col">Now</th>
          <th scope="col">Afterwards</th>
        </tr>
      </thead>
      <tbody>
        {[...new Set(chosen ? [chosen, ...SAMPLE] : SAMPLE)].map((token) => {
          const purpose = findCrawler(token)?.purpose;
          return (
            <tr key={token}>
              <th scope="row">
                {displayName(resolveAgent(token))} <span className="muted">{purpose && purposes[purpose].label}</span>
              </th>
              {[before, after].map((robots, index) => (
                <td key={index}>
                  <AccessBadge access={accessOf(robots.policy(token).ruleSet)} />
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
