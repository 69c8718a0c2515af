import { readFileSync } from 'node:fs';
import crawlers from 'crawler-user-agents';

/** Headers that crawlers were seen to send, each with the pattern by which the list's keepers know its sender. */
export const realCrawlers: { header: string; pattern: string }[] = crawlers.flatMap(({ pattern, instances }) =>
  instances.map((header) => ({ header, pattern })),
);

// The package itself only draws from its data at random.
const visits = JSON.parse(
  readFileSync(new URL('node_modules/user-agents/dist/user-agents.json', import.meta.url), 'utf8'),
);

/** Headers that people's browsers were seen to send. */
export const realBrowsers: string[] = [...new Set<string>(visits.map(({ userAgent }) => userAgent))];
