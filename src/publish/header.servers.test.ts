import { describe, expect, test } from 'vitest';
import { encodeForRequest } from '../url/escapes.ts';
import { nginx } from './nginx.ts';
import { reachOf } from './reach.ts';
import { servers } from './servers.ts';
import { serve } from './testing/real-servers.ts';
import { folder, NEAR_MISSES, page, site, types } from './testing/scopes.ts';

const VALUES = [
  'noindex, nofollow, unavailable_after: 2030-01-02T03:04:05Z',
  'googlebot: max-snippet:-1',
  'bingbot: noarchive',
];

describe.each(servers)('$label', (server) => {
  test.each([
    { name: 'the whole site', scope: site, covers: ['/', '/a.pdf', '/missing', '/private', '/app/x'], spares: [] },
    {
      name: 'a file',
      scope: page('/a.pdf'),
      covers: ['/a.pdf', '/a.pdf?v=2'],
      spares: ['/B.PDF', '/private/d.pdf', '/axpdf'],
    },
    { name: 'the home page', scope: page('example.com'), covers: ['/'], spares: ['/?p=2', '/private/', '/front.html'] },
    {
      name: 'a page behind a rewrite',
      scope: page('/app/a'),
      covers: ['/app/a'],
      spares: ['/app/ab', '/app/a/b', '/front.html'],
    },
    {
      name: 'a page with a query',
      scope: page('/app/?id=3&a=b'),
      covers: ['/app/?id=3&a=b'],
      spares: ['/app/', '/app/?id=3&a=bc'],
    },
    {
      name: 'a file with odd characters',
      scope: page("/café (1)+,it's;$host:%25.pdf"),
      covers: ["/caf%C3%A9%20(1)+,it's;$host:%25.pdf", '/caf%C3%A9%20%281%29%2B%2cit%27s%3B%24host%3A%25.pdf'],
      spares: ["/caf%C3%A9%201,it's;$host:%25.pdf"],
    },
    {
      name: 'a file that was given with escapes',
      scope: page('/%7Eann/r%20%281%29%2D%5Ba%5D%3F.pdf'),
      covers: ['/~ann/r%20(1)-[a]%3F.pdf', '/%7Eann/r%20%281%29%2D%5Ba%5D%3F.pdf'],
      spares: ['/~ann%2Fr%20(1)-[a]%3F.pdf', '/~ann/r%20(1)-[a]?.pdf'],
    },
    {
      name: 'a query with a quote',
      scope: page("/?q=l'a&b"),
      covers: ["/?q=l'a&b", '/?q=l%27a&b'],
      spares: ["/?q=l'a%26b"],
    },
    {
      name: 'a query that holds syntax',
      scope: page('/?q="{host}\\%{A}*'),
      covers: ['/?q="{host}\\%{A}*'],
      spares: ['/?q='],
    },
    {
      name: 'a folder',
      scope: folder('private'),
      covers: ['/private/', '/private/d.pdf?x=1', '/private/missing'],
      spares: ['/', '/private-not/', '/Private/', '/a/private/', '/?to=/private/'],
    },
    { name: 'a folder behind a rewrite', scope: folder('/app/'), covers: ['/app/route'], spares: ['/front.html'] },
    {
      name: 'a folder with odd characters',
      scope: folder('/café (1)+/'),
      covers: ['/caf%C3%A9%20(1)+/', '/caf%c3%a9%20(1)+/', '/caf%C3%A9%20%281%29%2B/'],
      spares: ['/caf%C3%A9%201/'],
    },
    { name: 'a folder with a dot', scope: folder('v1.2'), covers: ['/v1.2/'], spares: ['/v1x2/'] },
    {
      name: 'file types',
      scope: types('pdf, .docx'),
      covers: ['/a.pdf', '/B.PDF', '/a.pdf?v=2', '/private/d.pdf', '/app/made.docx'],
      spares: ['/', '/apdf', '/?file=a.pdf', '/a.pdf.html'],
    },
    { name: 'a type that a rewrite leads to', scope: types('html'), covers: ['/front.html'], spares: ['/app/route'] },
  ])('sends the header for $name', async ({ scope, covers, spares }) => {
    const request = await serve(server.id, server.sendHeader(VALUES, scope).text);
    for (const path of covers) expect((await request(path)).headers['x-robots-tag'], path).toEqual(VALUES);
    for (const path of spares) expect((await request(path)).headers['x-robots-tag'], path).toBeUndefined();
    for (const path of [...covers, ...spares, ...NEAR_MISSES].map(encodeForRequest)) {
      expect(reachOf(scope, server.matching).test(path), path).toBe('x-robots-tag' in (await request(path)).headers);
    }
  });

  test('leaves the site’s own headers and blocks at work', async () => {
    const request = await serve(server.id, server.sendHeader(['noindex'], types('pdf')).text);
    expect(await request('/private/d.pdf')).toMatchObject({
      status: 200,
      headers: { 'x-robots-tag': ['noindex'], 'x-frame-options': ['DENY'], 'cache-control': ['max-age=3600'] },
    });
  });

  test('takes the rules for several scopes in one file', async () => {
    const rules = [
      server.sendHeader(['noindex'], types('pdf')),
      server.sendHeader(['nofollow'], folder('private')),
      ...['/', '/front.html'].map((url) => server.sendHeader(['noarchive'], page(url))),
    ];
    const request = await serve(server.id, rules.map(({ text }) => text).join('\n'));
    expect((await request('/a.pdf')).headers['x-robots-tag']).toEqual(['noindex']);
    for (const url of ['/', '/front.html']) expect((await request(url)).headers['x-robots-tag']).toEqual(['noarchive']);
    expect((await request('/private/d.pdf')).headers['x-robots-tag']?.toSorted()).toEqual(['nofollow', 'noindex']);
  });
});

test('an nginx location with a header of its own sends ours once the add_header line is copied into it', async () => {
  const { text } = nginx.sendHeader(['noindex'], types('pdf'));
  const location = (path: string, copied = '') => `location = ${path} { add_header X-Own 1; ${copied} }`;
  const copied = /^add_header.*/m.exec(text)![0];
  const request = await serve('nginx', [text, location('/a.pdf', copied), location('/B.PDF')].join('\n'));
  expect((await request('/a.pdf')).headers).toMatchObject({ 'x-own': ['1'], 'x-robots-tag': ['noindex'] });
  expect((await request('/B.PDF')).headers['x-robots-tag']).toBeUndefined();
});
