import { code, say, type Message } from '../base/message.ts';
import { ALL_ROBOTS, engineNamed } from './engines.ts';

/** Names that people write for an engine, with the one that it reads. */
const MISTAKEN_NAMES: readonly [RegExp, string][] = [
  [/^robot$/, ALL_ROBOTS],
  [/^google/, 'googlebot'],
  [/^(?:bing|msn)/, 'bingbot'],
  [/^yandex/, 'yandex'],
  [/^apple/, 'applebot'],
  [/^baidu/, 'baiduspider'],
];

/** What is wrong with addressing a rule to this name, if anything. */
export function nameAdvice(robot: string): Message | false {
  if (robot === ALL_ROBOTS || engineNamed(robot) || robot.startsWith('adsbot-google')) return false;
  if (robot.endsWith('-extended'))
    return say`${code(robot)} is a name for robots.txt, and does nothing in a tag or header.`;
  const meant = MISTAKEN_NAMES.find(([pattern]) => pattern.test(robot))?.[1];
  const advice = meant ? say`Use ${code(meant)}.` : 'Check that this robot documents it.';
  return say`No major search engine is known to read the name ${code(robot)} today. ${advice}`;
}
