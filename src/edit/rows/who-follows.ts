import { onLine, say, type Message } from '../../base/message.ts';
import { listOf, shorten } from '../../base/wording.ts';
import { findCrawler, isRetired } from '../../crawlers/catalogue/index.ts';
import { dialects } from '../../crawlers/dialects.ts';
import { namesOf, subjectOf } from '../../crawlers/names.ts';
import { purposes } from '../../crawlers/purposes.ts';
import { followersAt } from '../../robots/followers.ts';
import { agentName, groupAt } from '../../robots/groups.ts';
import type { Line } from '../../robots/lines.ts';
import { outlineOf, type Section } from '../../robots/outline.ts';
import type { Robots } from '../../robots/parse.ts';
import { ignoringStar } from '../audiences.ts';
import { endOf } from '../write-groups.ts';

const nameOn = ({ value }: Line): string => agentName(value, dialects.standard);

export function isForAll({ agents }: Section): boolean {
  return agents.some(({ value }) => value === '*');
}

export function titleOf(robots: Robots, section: Section | null): string {
  if (!section || (isForAll(section) && section.agents.length === 1)) {
    return outlineOf(robots).sections.every(({ names }) => names.every((name) => name === '*'))
      ? 'Every crawler'
      : 'Every crawler not named elsewhere';
  }
  const [purpose, ...more] = new Set(section.agents.map((line) => findCrawler(nameOn(line))?.purpose));
  return purpose && more.length === 0 && section.agents.length > 1 ? purposes[purpose].title : 'For';
}

/** Each way in which those who follow a section differ from those that it names. */
export function remarksOn(robots: Robots, section: Section): Message[] {
  const { byName, groups } = robots.grouping(dialects.standard);
  const names = new Set(section.agents.map(nameOn));
  const followers = followersAt(robots, endOf(section));
  const following = new Set(followers.map(({ agent }) => agent.token.toLowerCase()));
  const remarks: Message[] = [];

  const unnamed = followers
    .filter(({ agent, via }) => (via === '*' ? agent.token === '*' : !isRetired(agent)))
    .map(({ agent }) => agent)
    .filter(({ token }) => !names.has(token.toLowerCase()));
  if (unnamed.length > 0 && section.rules.length > 0 && !names.has('*'))
    remarks.push(`These rules also apply to ${namesOf(unnamed)}.`);

  const missed = section.agents.filter((line) => !following.has(nameOn(line)));
  if (missed.length > 0) {
    const written = missed.map(({ value }) =>
      value === '*' || value === '' ? 'most crawlers' : `“${shorten(value, 40)}”`,
    );
    remarks.push(`As the file is written, they do not reach ${listOf(written)}.`);
  }

  const exempt = names.has('*')
    ? ignoringStar.filter(({ chain }) => !chain.some((name) => byName.has(name.toLowerCase())))
    : [];
  if (exempt.length > 0) remarks.push(`${subjectOf(exempt, 1)} must be named to follow any rules.`);

  const last = section.agents.at(-1)!.number;
  const whole = groupAt(groups, last);
  const next = whole?.agents.find(({ number }) => number > last);
  if (next) {
    remarks.push(
      say`With no rule here, most crawlers read on, and take the rules from ${onLine(next.number)} as theirs.`,
    );
  }

  for (const line of section.agents) {
    const other = byName.get(nameOn(line))?.find((group) => group !== whole);
    if (!other || !following.has(nameOn(line))) continue;
    const who = line.value === '*' ? 'These crawlers have' : `${shorten(line.value, 40)} has`;
    return [...remarks, say`${who} more rules from ${onLine(other.agents[0]!.number)}.`];
  }
  return remarks;
}
