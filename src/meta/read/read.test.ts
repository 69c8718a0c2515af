import { expect, test } from 'vitest';
import { InputError } from '../../base/input-error.ts';
import { textOf } from '../../base/message.ts';
import { fc } from '../../robots/testing/arbitraries.ts';
import { resolveForm } from '../resolve-form.ts';
import { anyForm } from '../testing/forms.ts';
import { headerValues, writeHeaders, writeTags } from '../write.ts';
import { readPasted, readResponse } from './read.ts';

const tag = (content, name = 'robots') => `<meta name="${name}" content="${content}">`;
const NOINDEX = tag('noindex');

test.each([
  ["<META CONTENT='NoIndex , NOFOLLOW,' NAME=Robots />", ['noindex, nofollow']],
  ['<meta\nname = " robots "\ncontent="no&#105;ndex">', ['noindex']],
  [`<!-- ${NOINDEX} -->`, []],
  ...['script', 'style', 'textarea', 'title', 'template', 'iframe'].map((name) => [
    `<${name}>${NOINDEX}</${name}>`,
    [],
  ]),
  [`<template><template></template>${NOINDEX}</template>${tag('nofollow')}`, ['nofollow']],
  [`<a title='${NOINDEX}'>`, []],
  [tag('none', 'msapplication-config') + tag('noindex', 'keywords') + tag('all', 'audience'), []],
  [tag('none', 'SomeBot') + tag('noindex', 'teoma'), ['somebot: none', 'teoma: noindex']],
  [
    tag('unavailable_after: Wed, 03 Dec 2025 13:09:53 GMT, nofollow'),
    ['unavailable_after: 2025-12-03T13:09:53Z, nofollow'],
  ],
  [tag('noindex nofollow; max-snippet: 5'), ['noindex, nofollow, max-snippet:5']],
  [tag('noindex;'), ['noindex']],
  [
    'HTTP/2 200\r\nlink: <https://example.com/>\r\nx-robots-tag: NOINDEX\r\nX-Robots-Tag: BingBot: nocache\r\n',
    ['noindex', 'bingbot: nocache'],
  ],
  [
    'X-Robots-Tag: nofollow, BadBot: noindex, noai, googlebot: max-snippet:5',
    ['nofollow', 'badbot: noindex, noai', 'googlebot: max-snippet:5'],
  ],
  [
    'X-Robots-Tag: googlebot: unavailable_after: Wed, 03 Dec 2025 13:09:53 GMT, 360Spider: none',
    ['googlebot: unavailable_after: 2025-12-03T13:09:53Z', '360spider: none'],
  ],
  ['X-Robots-Tag: max-image-size:none, unavailable-after: 2030-01-01, noindex', ['noindex']],
  ['HTTP/1.1 301 Moved\nX-Robots-Tag: noindex\n\nHTTP/1.1 200 OK\nX-Robots-Tag: nofollow', ['nofollow']],
  ['* Connected\n> GET / HTTP/2\n< HTTP/2 200\n< x-robots-tag: noindex\n<\n', ['noindex']],
  ['vary\nAccept\nx-robots-tag\ngooglebot: noindex\nx-other\nnofollow', ['googlebot: noindex']],
  ['X-Robots-Tag:\nServer: nginx\nX-Robots-Tag: noindex', ['noindex']],
  ['X-Robots-Tag: noindex,\n  nofollow\nServer: x', ['noindex, nofollow']],
  ['HTTP/2 200\nserver: x', []],
  [
    `HTTP/2 200\nx-robots-tag: nofollow\n\n<!doctype html>${NOINDEX}<pre>\nX-Robots-Tag: none</pre>`,
    ['noindex', 'nofollow'],
  ],
  [`${NOINDEX}\nX-Robots-Tag: nofollow`, ['noindex', 'nofollow']],
  [`X-Robots-Tag: nofollow\nThe tag is ${NOINDEX}`, ['noindex', 'nofollow']],
  ['noindex, follow', ['noindex, follow']],
])('reads %j', (text, values) => expect(headerValues(readPasted(text).rules)).toEqual(values));

test.each([
  [tag('noindex, nofollow'), []],
  [tag('noindex') + tag('index', 'googlebot'), ['meta-conflict']],
  [`X-Robots-Tag: noindex\n${tag('all')}`, ['meta-conflict']],
  [tag('nosnippet, max-snippet:5'), ['meta-conflict']],
  [tag('max-snippet:9, max-snippet:5'), ['meta-conflict']],
  [tag('max-snippet:9') + tag('max-snippet:5', 'googlebot'), []],
  [tag('noindex', 'bingbot') + tag('index', 'googlebot'), ['meta-default']],
  [tag('none'), ['meta-none']],
  ...[
    'max-snippet',
    'max-snippet=5',
    'max-video-preview:1.5',
    'max-image-preview:huge',
    'unavailable_after: soon',
    'noindex:1',
    '',
  ].map((content) => [tag(content), ['meta-bad-value']]),
  [tag('max-snippet:0'), ['meta-zero']],
  [tag('max-video-preview:0'), []],
  [tag('indexifembedded'), ['meta-embedded-alone']],
  [tag('noindex') + tag('indexifembedded', 'googlebot'), []],
  [tag('nositelinkssearchbox'), ['meta-unused']],
  [tag('noarchive', 'googlebot'), ['meta-unused']],
  [tag('noarchive', 'bingbot'), ['meta-bing-2027']],
  [tag('noarchive, ai-training:disallow', 'bingbot'), []],
  [tag('ai-training:disallow'), ['meta-name']],
  ...['msnbot', 'robot', 'Google-Extended'].map((name) => [tag('noindex', name), ['meta-name']]),
  [tag('noindex', 'AdsBot-Google'), []],
  ['<meta http-equiv="X-Robots-Tag" content="noindex">', ['meta-name']],
  [tag('noindex', 'robots, googlebot'), ['meta-name']],
  [tag('disallow', 'GPTBot'), ['meta-unknown']],
  ['<meta name=“robots” content=“noindex”>', ['meta-name']],
  [`<head><img src=x>${NOINDEX}</head>`, ['meta-outside-head']],
  [`<head><noscript><img src=x></noscript>${NOINDEX}</head>`, []],
  [`Content-Type: application/pdf\n${NOINDEX}`, ['meta-non-html']],
  ['<p data-nosnippet>', ['nosnippet-attribute']],
  ['<div data-nosnippet="false">', ['nosnippet-attribute']],
  ['<span data-nosnippet>', []],
  [tag('noindex nofollow'), ['meta-separator']],
  ...['X-Robots-Tags', 'X-Robot-Tag', 'X-Robots', 'Robots-Tag', 'X_Robots_Tag', 'XRobotsTag', 'X-Robtos-Tga'].map(
    (name) => [`${name}: noindex`, ['meta-name']],
  ),
  ['HTTP/2 200\nrobots: noindex', ['meta-name']],
  ['HTTP/2 200\nx-root: 1\nx-host: a\nx-route: b\nx-cache-tags: c', []],
])('finds in %j: %j', (text, codes) => expect(readPasted(text).findings.map(({ code }) => code)).toEqual(codes));

test('a misspelt header has no effect', () => {
  expect(readPasted('HTTP/1.1 200 OK\nX-Robots-Tags: noindex').rules).toEqual([]);
});

test.each(
  [
    `<!doctype html><html><head>${tag('nofollow')}</head><body>Text</body></html>`,
    `<html>\n<head>\n<meta\nname="robots"\ncontent="nofollow">`,
    `<head>${tag('nofollow')}<script>\nconst a = {\n  b: 1,`,
    `<head>${tag('nofollow')}<!-- cut`,
    `<head>${tag('nofollow')}\n<link rel="sty`,
  ].flatMap((page) =>
    [
      'HTTP/2 410\nlink: <https://example.com/>; rel=canonical\nx-robots-tag: noindex',
      'HTTP/2 410\r\nlink: </app.css>; rel=preload, <a/b.js>; rel=preload\r\nx-robots-tag: noindex\r\n',
      '* Connected\n> GET / HTTP/2\n< HTTP/2 410\n< x-robots-tag: noindex\n< link: </next>; rel=next\n<',
      'Status Code\n410 Gone\nlink\n<https://example.com/>; rel=canonical\nx-robots-tag\nnoindex',
    ].map((headers) => [page, headers]),
  ),
)('reads %j and %j in either order', (page, headers) => {
  for (const text of [`${page}\n${headers}`, `${headers}\n\n${page}`]) {
    const { rules, served } = readPasted(text);
    expect([headerValues(rules), served.status]).toEqual([['nofollow', 'noindex'], 410]);
  }
});

test('keeps where each redirect led', () => {
  const text =
    'HTTP/1.1 200 Connection established\n\nHTTP/2 301\nLocation: /b\n\nHTTP/2 302\nlocation: https://example.com/c\n\nHTTP/2 200\nContent-Type: Application/PDF; a=b';
  expect(readPasted(text).served).toEqual({
    status: 200,
    redirectedTo: ['/b', 'https://example.com/c'],
    type: 'application/pdf',
  });
});

test.each([
  ['HTTP/2 200\nx-robots-tag: noindex\n\n$ curl -I example.com/b\nHTTP/2 200', ['meta-earlier-response']],
  ['HTTP/2 301\nlocation: /b\nx-robots-tag: noindex\n\nHTTP/2 200', ['meta-earlier-response']],
  ['HTTP/2 301\nlocation: /b\n\nHTTP/2 200\nx-robots-tag: noindex', []],
])('says when it passes over the header of an earlier response: %j', (text, codes) => {
  expect(readPasted(text).findings.map(({ code }) => code)).toEqual(codes);
});

test.each([
  ['<meta http-equiv="Refresh" content="0; URL=\'/new\'">', [expect.stringContaining('on to `/new`')]],
  ['<meta http-equiv="refresh" content="300">', []],
  ['<noscript><meta http-equiv="refresh" content="0;url=/no-script"></noscript>', []],
  ['<meta name="version" content="1, 2">', []],
])('names a redirect that the page itself makes: %s', (html, messages) => {
  expect(readPasted(html).findings.map(({ message }) => textOf(message))).toEqual(messages);
});

test('names an unknown directive', () => {
  expect(
    readPasted(tag('no-index, nofollow')).findings.map((one) => ({ ...one, message: textOf(one.message) })),
  ).toMatchObject([{ code: 'meta-unknown', message: '`no-index` is not a known directive. Did you mean `noindex`?' }]);
});

test('fills the form with the stricter of what contradicts', () => {
  expect(
    readPasted(tag('index, none, max-snippet:9, max-snippet:-1') + tag('all', 'yandex') + tag('noai', 'bingbot')).form,
  ).toEqual({
    allRobots: { noindex: '', nofollow: '', 'max-snippet': '9' },
    bots: [{ name: 'bingbot', choices: { noai: '' } }],
  });
});

test('looks for tags in a response only if it is HTML', () => {
  const read = (type) =>
    headerValues(
      readResponse(
        {
          status: 200,
          redirectedTo: [],
          headers: [
            ['content-type', type],
            ['x-robots-tag', 'nofollow'],
          ],
        },
        NOINDEX,
      ).rules,
    );
  expect(read('text/html; charset=utf-8')).toEqual(['noindex', 'nofollow']);
  expect(read('text/plain')).toEqual(['nofollow']);
});

test.each([
  ['prose', 'hello there', /neither/],
  ['a robots.txt', 'User-agent: *\nDisallow: /', /neither/],
  ['endless nesting', '<div>'.repeat(100_000), /limit of 2,000/],
  ['too much text', 'a'.repeat(11 * 1024 * 1024), /10 MiB/],
  [
    'too many robots',
    Array.from({ length: 200 }, (_, index) => tag('noindex', `bot${index}`)).join(''),
    /limit of 100/,
  ],
])('refuses %s', (_, text, message) => expect(() => readPasted(text)).toThrow(message));

test.each([
  ['tags', writeTags],
  ['header lines', writeHeaders],
  ['header lines joined by commas', (rules) => `X-Robots-Tag: ${headerValues(rules).join(', ')}`],
])('reading written %s gives the same rules, and a form that writes them again', (_, write) => {
  fc.assert(
    fc.property(anyForm, (form) => {
      const { rules } = resolveForm(form);
      fc.pre(rules.length > 0);
      const reading = readPasted(write(rules));
      expect(reading.rules).toMatchObject(rules);
      expect(headerValues(resolveForm({ ...form, ...reading.form }).rules).toSorted()).toEqual(
        headerValues(rules).toSorted(),
      );
    }),
    { numRuns: 300 },
  );
});

test('any text is read or refused', () => {
  const pieces = `<meta |name=|robots|bot|content=|"|>|<!--|</p>|<template>|X-Robots-Tag|:|,|;| |\n|\r|\0|\ud800|HTTP/2 200|noindex|max-snippet|unavailable_after|1|__proto__|constructor`;
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...pieces.split('|')), maxLength: 30, size: 'max' }), (text) => {
      try {
        readPasted(text);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { numRuns: 3000 },
  );
});
