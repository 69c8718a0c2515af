import { expect, test } from 'vitest';
import { cloudflare, netlify, nextConfig, vercel } from './hosts.ts';
import type { Scope } from './scope.ts';

const VALUES = ['noindex', 'bingbot: noarchive'];
const LINES = '\n  X-Robots-Tag: noindex\n  X-Robots-Tag: bingbot: noarchive';

test.each<[Scope, string, string]>([
  [{ kind: 'site' }, `/*${LINES}`, '/(.*)'],
  [{ kind: 'folder', folder: '/é (1)/' }, `/%C3%A9%20(1)/*${LINES}`, '/%C3%A9%20\\(1\\)(/.*)?'],
  [{ kind: 'types', types: ['pdf', 'tar.gz'] }, `/*.pdf${LINES}\n\n/*.tar.gz${LINES}`, '/(.*\\.(?:pdf|tar\\.gz))'],
])('writes %j for each host', async (scope, file, source) => {
  expect(netlify.sendHeader(VALUES, scope).text).toBe(file);
  expect(cloudflare.sendHeader(VALUES, scope).text).toBe(file);
  const headers = [{ source, headers: [{ key: 'X-Robots-Tag', value: 'noindex, bingbot: noarchive' }] }];
  expect(JSON.parse(vercel.sendHeader(VALUES, scope).text)).toEqual({ headers });
  const config = await import(`data:text/javascript,${encodeURIComponent(nextConfig.sendHeader(VALUES, scope).text)}`);
  expect(await config.default.headers()).toEqual(headers);
});
