import maintained from 'crawler-user-agents';
import { realLog } from '../src/lists/visitors/testing/real-logs.ts';
import { midSized, pathsFor, seededPicker, SITE } from './inputs.ts';
import { logTime, type LogLayout } from './log-layouts.ts';

const BLOCK = 10_000;
const START = Date.UTC(2026, 10);
const MONTH = 30 * 86_400_000;
const SYSTEMS = [
  'Windows NT 10.0; Win64; x64',
  'Macintosh; Intel Mac OS X 10_15_7',
  'X11; Linux x86_64',
  ...range(60).map((model) => `Linux; Android ${10 + (model % 6)}; SM-A${100 + model * 13}B`),
];
const BUSIEST =
  /^(?:Googlebot\\\/|bingbot|GPTBot|.*laude.*ot|Bytespider|Amazonbot|Ahrefs|.*emrush|meta-externalagent|Applebot)/;
const STATUSES = [...range(40).map(() => 200), 301, 302, 304, 304, 304, 403, 404, 404, 500];

function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/**
 * A month of a large shop: 300,000 URLs, 100,000 people with 10,000 browser headers, and real robots' headers. People
 * keep to the popular pages, and robots roam.
 */
export function* generatedLog(lines: number, robotShare: number, layout: LogLayout): Generator<string> {
  const pick = seededPicker();
  const thousand = range(1000);
  const chance = (): number => (pick(thousand) * 1000 + pick(thousand)) / 1e6;
  const popular = <Item>(items: readonly Item[], bias: number): Item =>
    items[Math.floor(items.length * chance() ** bias)]!;
  const address = (): string => [1 + pick(range(220)), ...range(3).map(() => pick(thousand) % 256)].join('.');
  const paths = pathsFor(midSized, 300_000);
  const browsers = range(10_000).map(
    (index) =>
      `Mozilla/5.0 (${SYSTEMS[index % SYSTEMS.length]}) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/${140 - (index % 20)}.0.${6000 + (index >> 4)}.${index % 97} Safari/537.36`,
  );
  const people = range(100_000).map(() => ({ client: address(), agent: popular(browsers, 3) }));
  const robots = maintained.flatMap(({ pattern, instances }) =>
    instances
      .filter((agent) => !/["\\]/.test(agent))
      .flatMap((agent) => range(BUSIEST.test(pattern) ? 300 : 1).map(() => ({ client: address(), agent }))),
  );
  const line = (index: number): string => {
    const isRobot = chance() < robotShare;
    const { client, agent } = isRobot ? pick(robots) : popular(people, 2);
    const path = isRobot && chance() < 0.01 ? '/robots.txt' : popular(paths, isRobot ? 1.5 : 6);
    const [time, referrer] = [START + (MONTH * index) / lines, isRobot ? '-' : SITE + popular(paths, 8)];
    const [status, bytes] = [pick(STATUSES), Math.floor(chance() * 90_000)];
    return layout.line({ client, time, path, status, bytes, referrer, agent });
  };
  yield layout.head;
  for (let from = 0; from < lines; from += BLOCK)
    yield range(Math.min(BLOCK, lines - from))
      .map((index) => line(from + index))
      .join('');
}

/** A real log over and over, each time on another day, from other addresses and with a third of its URLs new. */
export function* variedLog(name: string, lines: number): Generator<string> {
  const real = realLog(name).trimEnd().split('\n');
  for (let round = 0; round * real.length < lines; round++) {
    const day = logTime(START + round * 86_400_000).slice(0, 11);
    const varied = real.slice(0, lines - round * real.length).map((line, index) =>
      line
        .replace(/^\d+\.\d+/, `${20 + (round % 200)}.${round >> 3}`)
        .replace(/\[[^:]+/, `[${day}`)
        .replace(/"[A-Z]+ \/[^ ?]*/, (start) => (index % 3 === 0 ? `${start}-${round}` : start)),
    );
    yield `${varied.join('\n')}\n`;
  }
}
