import { describe, expect, test } from 'vitest';
import { catalogue } from '../crawlers/catalogue/index.ts';
import { parse } from '../robots/parse.ts';
import { browserHeaders } from './browsers.ts';
import type { RefusalStatus } from './config.ts';
import { refusalOf } from './refusal.ts';
import { servers } from './servers.ts';
import { blocking, ODD_NAMES, sending } from './testing/agents.ts';
import { serve } from './testing/real-servers.ts';

const GPTBOT = 'Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko); compatible; GPTBot/1.2; +https://openai.com/gptbot';
const GOOGLEBOT = 'Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)';

describe.each(servers)('$label', (server) => {
  async function enforce(robots: string, status: RefusalStatus = 403) {
    const request = await serve(server.id, server.refuse(refusalOf(parse(robots)).patterns, status).text);
    return async (agent: string, path = '/') => (await request(path, agent)).status;
  }

  test.each([403, 404] as const)('answers a blocked crawler with %i, except for /robots.txt', async (status) => {
    const statusFor = await enforce(blocking('GPTBot', 'Google-Extended'), status);
    for (const path of ['/', '/a.pdf', '/private/', '/app/route', '/a.pdf?/robots.txt']) {
      expect(await statusFor(GPTBOT, path), path).toBe(status);
      for (const agent of [GOOGLEBOT, ...browserHeaders]) expect(await statusFor(agent, path), agent).toBe(200);
    }
    expect(await statusFor('gptbot')).toBe(status);
    expect(await statusFor(GPTBOT, '/robots.txt')).toBe(200);
    expect(await statusFor(GPTBOT, '/robots.txt?fresh')).toBe(200);
  });

  test('catches no one by a part of their header', async () => {
    const statusFor = await enforce(
      blocking('bingbot', 'SemrushBot', 'Twitterbot', 'bot', 'Mozilla', 'Chrome', 'Pixel'),
    );
    for (const agent of [
      GOOGLEBOT,
      'Mozilla/5.0 (compatible; adidxbot/2.0; +http://www.bing.com/bingbot.htm)',
      sending('SemrushBot-BA'),
      'TelegramBot (like TwitterBot)',
      'FooBot (compatible with bingbot)',
      'Mozilla/5.0 (Linux; Android 14; Pixel 8) AppleWebKit/537.36 Chrome/140.0.0.0 Mobile Safari/537.36',
    ]) {
      expect(await statusFor(agent), agent).toBe(200);
    }
    for (const agent of [sending('bingbot'), sending('SemrushBot'), 'Twitterbot/1.0', 'Pixel/1.0']) {
      expect(await statusFor(agent), agent).toBe(403);
    }
  });

  test('keeps odd names as text', async () => {
    const statusFor = await enforce(blocking(...ODD_NAMES));
    for (const name of ODD_NAMES) expect(await statusFor(sending(name)), name).toBe(403);
    for (const name of ['dotxbot', 'cc', 'xy', 'abc', 'bang', '127.0.0.1']) {
      expect(await statusFor(sending(name)), name).toBe(200);
    }
  });

  test('takes the whole catalogue and a thousand more', async () => {
    const more = Array.from({ length: 1000 }, (_, index) => `Crawler-${index}`);
    const statusFor = await enforce(blocking(...catalogue.map(({ token }) => token), ...more));
    for (const name of [...catalogue.flatMap(({ header }) => header ?? []), more.at(-1)!]) {
      expect(await statusFor(sending(name)), name).toBe(403);
    }
    for (const agent of browserHeaders) expect(await statusFor(agent), agent).toBe(200);
  });
});
