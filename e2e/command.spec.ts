import { expect, test } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { openSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { run, start } from '../src/cli/testing/command.ts';
import { answer, cleanUp, folderWith, startSite } from '../src/cli/testing/loopback.ts';
import { logged } from '../src/lists/visitors/testing/logs.ts';

test.afterEach(cleanUp);

const robots = 'User-agent: *\nDisallow: /cart\n\nUser-agent: GPTBot\nDisallow: /\n';
const faulty = 'User-agent: *\r\nDisallow: cart\r\n';
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const sitemap = (...urls) => `<urlset>${urls.map((url) => `<url><loc>${url}</loc></url>`).join('')}</urlset>`;
const project = (more = {}) => folderWith({ 'robots.txt': robots, 'faulty.txt': faulty, ...more });

test.describe('check', () => {
  test('gives the verdict and the deciding line in each format', async () => {
    const check = (format) => run(project(), `check robots.txt example.com/cart / --format ${format}`);
    expect(await check('text')).toEqual({
      code: 1,
      out: 'Blocked  Googlebot  example.com/cart  (line 2: Disallow: /cart)\nAllowed  Googlebot  /  (no rule)\n',
      err: '',
    });
    expect(JSON.parse((await check('json')).out)).toEqual([
      { url: 'example.com/cart', agent: 'Googlebot', allowed: false, line: 2 },
      { url: '/', agent: 'Googlebot', allowed: true, line: null },
    ]);
    expect((await check('csv')).out).toBe(
      'url,agent,allowed,line,rule\r\nexample.com/cart,Googlebot,false,2,Disallow: /cart\r\n/,Googlebot,true,,\r\n',
    );
  });

  test('reads standard input, and asks for each agent', async () => {
    expect((await run(project(), 'check - /a --agent bingbot', robots)).code).toBe(0);
    expect((await run(project(), 'check - /a --agent bingbot --agent gptbot', robots)).code).toBe(1);
    expect((await run(project(), 'check - /a --agent bingbot,gptbot', robots)).code).toBe(1);
  });

  test('remarks on a name that may be a typing mistake', async () => {
    expect((await run(project(), 'check robots.txt /a --agent GTPBot')).err).toContain('not a known crawler');
    expect((await run(project(), 'check robots.txt /a --agent chatgpt')).err).toContain('mean `GPTBot`');
    expect((await run(project(), 'check robots.txt GPTBot /a')).err).toContain('put --agent before it');
  });

  test('a log in the place of the robots.txt does not pass', async () => {
    const log = logged('GPTBot', '/a');
    const folder = project({ 'a.log': log, 'b.log': log, 'wide.log': utf16(log) });
    for (const words of ['check a.log /a', 'check wide.log /a', 'lint a.log', 'visitors a.log b.log'])
      expect(await run(folder, words)).toMatchObject({ code: 2, err: expect.stringContaining('.log is a log, not') });
    expect((await run(folder, 'check - /a', `${log}User-agent: *\nDisallow: /b\n`)).code).toBe(0);
  });

  test('nor does an export or a sitemap', async () => {
    const folder = project({
      'a.csv': 'Page,Clicks\n/a,1\n',
      'wide.csv': utf16('Report\r\n\r\nClicks;Address\r\n1;https://example.com/a\r\n'),
      'a.xml': sitemap('https://example.com/'),
    });
    for (const [name, kind] of [
      ['a.csv', 'a table of URLs'],
      ['wide.csv', 'a table of URLs'],
      ['a.xml', 'a sitemap'],
    ])
      for (const words of [`check ${name} /a`, `diff robots.txt ${name}`])
        expect(await run(folder, words)).toMatchObject({
          code: 2,
          err: expect.stringContaining(`${name} is ${kind}, not`),
        });
  });

  test('remarks on a file that is no robots.txt, but not on one without rules', async () => {
    expect(await run(project(), 'check - /a', '/a\n/b\n')).toMatchObject({
      code: 0,
      err: expect.stringContaining('does not look like'),
    });
    expect((await run(project(), 'check - /a', '# Open\nSitemap: https://a.com/s.xml\n')).err).toBe('');
  });

  test('takes several lists, and folds their duplicates', async () => {
    const folder = project({
      'sitemap.xml.gz': gzipSync(sitemap('https://example.com/', 'https://example.com/cart')),
      'export.csv': 'Clicks,Address\n3,https://example.com/cart\n1,https://example.com/b\n',
    });
    const { out, err } = await run(folder, 'check robots.txt --urls sitemap.xml.gz --urls export.csv --format json');
    expect(JSON.parse(out).map(({ url }) => new URL(url).pathname)).toEqual(['/', '/cart', '/b']);
    expect(err).toMatch(/1 duplicate folded.*1 of 3 URLs/s);
  });

  test('takes all the files that a pattern after --urls stands for', async () => {
    const folder = project({ 'access.log': '/a', 'access.log.1': '/b', 'access.log.2.gz': gzipSync('/c') });
    const { out } = await run(
      folder,
      'check robots.txt --format json --urls access.log access.log.1 access.log.2.gz /d',
    );
    expect(JSON.parse(out).map(({ url }) => url)).toEqual(['/d', '/a', '/b', '/c']);
  });

  test('--site leaves out other hosts, and without it they are remarked on', async () => {
    const folder = project({
      'list.txt': 'https://a.com/\nhttps://b.com/cart\n/\n',
      'other.txt': 'https://b.com/',
      'none.txt': '',
    });
    const check = (more) => run(folder, `check robots.txt --format json --urls ${more}`);
    expect(await check('list.txt')).toMatchObject({ code: 1, err: expect.stringContaining('on 2 hosts') });
    const { code, out, err } = await check('list.txt --site a.com');
    expect([code, JSON.parse(out).length, err]).toEqual([0, 1, expect.stringContaining('Left out 1 URL')]);
    expect(await check('other.txt --site a.com')).toMatchObject({
      code: 2,
      out: '',
      err: expect.stringContaining('None of'),
    });
    const diff = await run(
      folder,
      'diff none.txt robots.txt --agent bingbot --urls list.txt --site a.com --format json',
    );
    expect([JSON.parse(diff.out)[0].listed, diff.err]).toEqual([[], expect.stringContaining('Left out 1 URL')]);
  });

  test('follows a saved index, and names the sitemaps that it cannot use', async () => {
    const index = (...names) =>
      `<sitemapindex>${names.map((name) => `<sitemap><loc>https://a.com/maps/${name}</loc></sitemap>`).join('')}</sitemapindex>`;
    const folder = project({
      'good.xml': index('a.xml'),
      'bad.xml': index('cut.xml', 'gone.xml', 'a.xml'),
      'a.xml.gz': gzipSync(sitemap('https://a.com/cart')),
      'cut.xml': sitemap('https://a.com/cut').slice(0, -5),
    });
    const good = await run(folder, 'check robots.txt --urls good.xml');
    expect(good).toMatchObject({ code: 1, out: expect.stringContaining('/cart') });
    expect(await run(folder, 'check robots.txt --urls bad.xml')).toMatchObject({
      code: 2,
      out: good.out,
      err: expect.stringMatching(/cut\.xml`: The XML stops.*gone\.xml/s),
    });
  });

  test('answers for UTF-16 as crawlers would, and says why', async () => {
    const { code, err } = await run(project(), 'check - /cart', utf16(robots));
    expect([code, err]).toEqual([0, expect.stringContaining('UTF-16')]);
  });

  test('a closed pipe is no crash, and the exit code still holds', async () => {
    const list = `${Array.from({ length: 50_000 }, (_, number) => `/page/${number}\n`).join('')}/cart\n`;
    const { child, result } = start(project({ 'list.txt': list }), 'check robots.txt --urls list.txt');
    child.stdout.once('data', () => child.stdout.destroy());
    expect(await result).toMatchObject({ code: 1, err: expect.not.stringMatching(/EPIPE|error/i) });
  });
});

test.describe('lint', () => {
  test('shows the place and the line in each format', async () => {
    const lint = (format) => run(project(), `lint faulty.txt --format ${format}`);
    const { code, out } = await lint('text');
    expect(code).toBe(1);
    expect(out).toMatch(/^faulty\.txt:2:11: error: .*\n +2 \| Disallow: cart\n +\| {11}\^{4}\n/m);
    expect(JSON.parse((await lint('json')).out)).toContainEqual(
      expect.objectContaining({ file: 'faulty.txt', line: 2, column: 11, severity: 'error', fixable: true }),
    );
    expect((await lint('github')).out).toMatch(/^::error file=faulty\.txt,line=2,col=11,title=[\w-]+::\S/m);
    expect((await run(project(), 'lint robots.txt')).code).toBe(0);
  });

  test('--fix keeps the line ends, and says whose access it changed', async () => {
    const [folder, fixed] = [project(), faulty.replace('cart', '/cart')];
    const { code, err } = await run(folder, 'lint faulty.txt --fix');
    expect([code, readFileSync(join(folder, 'faulty.txt'), 'utf8')]).toEqual([0, fixed]);
    expect(err).toContain('now blocked  /cart');
    expect((await run(folder, 'lint - --fix', faulty)).out).toBe(fixed);
  });

  test('--fix says what it leaves, and source code is refused', async () => {
    const { code, err } = await run(project(), 'lint - --fix', 'User-agent: *\nDisallow: /a/ /b/\n');
    expect([code, err]).toEqual([1, expect.stringContaining('1 problem is left for you to decide')]);
    const program = await run(project(), 'lint -', 'export default function robots() {}\n');
    expect([program.code, program.err]).toEqual([2, expect.stringContaining('source code')]);
  });

  test('--fix converts UTF-16 and says so', async () => {
    const { out, err } = await run(project(), 'lint - --fix', utf16(robots));
    expect([out, err]).toEqual([robots, expect.stringContaining('UTF-16 to UTF-8')]);
  });

  for (const [what, bytes] of [
    ['bytes of an unknown encoding', Buffer.from(`${faulty}# café`, 'latin1')],
    ['UTF-16 that would block the site', utf16('User-agent: *\nDisallow: /\n')],
  ] as const) {
    test(`--fix leaves ${what} alone`, async () => {
      const folder = folderWith({ 'robots.txt': bytes });
      expect((await run(folder, 'lint robots.txt --fix')).code).toBe(2);
      expect(readFileSync(join(folder, 'robots.txt'))).toEqual(bytes);
    });
  }
});

test('diff shows changes of access, not of text', async () => {
  const diff = (text, more = '') => run(project(), `diff robots.txt - ${more}`, text);
  const edited = robots.replace('/cart', '/c');
  expect(await diff(`# Mine\n${robots}`)).toMatchObject({ code: 0, out: "No crawler's access changes.\n" });
  expect(await diff(edited)).toMatchObject({
    code: 1,
    out: expect.stringMatching(/^For Googlebot.*\n +now blocked +\/c /),
  });
  expect((await diff(edited, '--agent GPTBot')).code).toBe(0);
  expect(JSON.parse((await diff(edited, '--agent bingbot --format json')).out)).toEqual([
    {
      agents: ['bingbot'],
      complete: true,
      examples: [{ url: '/c', allowed: false, lineBefore: null, lineAfter: 2 }],
      listed: [],
    },
  ]);
});

test('diff counts the URLs and clicks of a list', async () => {
  const folder = project({ 'pages.csv': 'Page,Clicks\n/cars,5\n/cats,7\n/cart,1\n/dogs,9' });
  const diff = (format) =>
    run(folder, `diff robots.txt - --urls pages.csv --format ${format}`, robots.replace('/cart', '/c'));
  expect((await diff('text')).out).toContain('now blocked  2 of your URLs, with 12 clicks, such as /cats  (line 2');
  expect(JSON.parse((await diff('json')).out)[0].listed).toEqual([
    { allowed: false, lineBefore: null, lineAfter: 2, urls: 2, clicks: 12, sample: ['/cats', '/cars'] },
  ]);
});

test('a diff that cannot be finished says so, and fails', async () => {
  const old = `User-agent: *\nDisallow: /*a*b*c*d*e*f*g*h*i*j*k*l*m\nDisallow: /${'*'.repeat(40)}A\n`;
  const edited = `${old}Allow: /*A*B*C*D*E*F*G*H*I*J*K*L*M*N*O*P`;
  expect(await run(project({ 'old.txt': old }), 'diff old.txt - --agent Googlebot', edited)).toMatchObject({
    code: 1,
    out: expect.stringContaining('could not be fully compared'),
  });
});

test('test names each broken expectation at its line', async () => {
  const check = (text, more = '') => run(project(), `test robots.txt - ${more}`, text);
  expect(await check('allowed Googlebot /\nblocked * /cart')).toMatchObject({
    code: 0,
    out: '2 of 2 expectations held.\n',
  });
  expect(await check('allowed GPTBot /100%25', '--format github')).toMatchObject({
    code: 1,
    out: expect.stringContaining(
      '::error file=robots.txt,line=5,title=Broken expectation::/100%2525 must stay allowed',
    ),
  });
  expect(JSON.parse((await check('blocked * /a', '--format json')).out)).toEqual([
    { url: '/a', agent: '*', expected: false, allowed: true, line: null },
  ]);
});

test("a site's address stands for its robots.txt, and a sitemap's for its URLs", async () => {
  const pages = { '/robots.txt': robots, '/pages.xml.gz': gzipSync(sitemap('https://example.com/cart')) };
  const { origin } = await startSite(pages);
  const check = (more) => run(project(), `check ${origin}/any/page ${more}`);
  pages['/index.xml'] = `<sitemapindex><sitemap><loc>${origin}/pages.xml.gz</loc></sitemap></sitemapindex>`;
  expect(await check(`--urls ${origin}/index.xml`)).toMatchObject({
    code: 1,
    err: expect.stringContaining('not govern'),
  });
  expect((await check(`/ --urls ${origin}/gone.xml`)).code).toBe(2);
  pages['/robots.txt'] = answer(404, robots);
  expect(await check('/cart')).toMatchObject({ code: 0, err: expect.stringContaining('no robots.txt') });
  pages['/robots.txt'] = answer(503);
  expect(await check('/')).toMatchObject({ code: 2, out: '', err: expect.stringContaining('whole site as blocked') });
});

test('control characters never reach the output', async () => {
  const nasty = '\x1b[2J\x9b\u202e';
  const folder = project({
    'nasty.txt': `User-agent: *\nDisallow: /a${nasty}\nDisallow: b${nasty}\n\nUser-agent: c${nasty}\nDisallow: /\nDisallow: /d${nasty}\n#${'.'.repeat(300)}`,
    'expect.txt': `allowed * /a${nasty}`,
  });
  for (const command of [
    ...['text', 'json', 'csv'].map((format) => `check nasty.txt /a${nasty} --format ${format}`),
    ...['text', 'json', 'github'].flatMap((format) => [
      `lint nasty.txt --format ${format}`,
      `test nasty.txt expect.txt --format ${format}`,
    ]),
    'diff robots.txt nasty.txt',
    `lint gone${nasty}/robots.txt`,
  ]) {
    const { out, err } = await run(folder, command);
    expect(out + err, command).toContain('\\u009b');
    expect((out + err).replace(/\r?\n/g, ''), command).not.toMatch(/\p{C}/u);
  }
});

for (const [command, cause] of [
  ['gone.txt --no-open', 'gone.txt: no such file'],
  ['lint gone.txt', 'gone.txt: no such file'],
  ['lint .', 'it is a folder'],
  ['lint archive.gz', 'not a text file'],
  ['lint huge.txt', 'over 10 MiB'],
  ['lint robots.txt --fx', 'unknown option'],
  ['lint', 'missing required argument'],
  ['check robots.txt', 'Give a URL'],
  ['check robots.txt index.xml', 'Put --urls before it'],
  ['check robots.txt mailto:a', 'Not an http'],
  ['check robots.txt / --format xml', 'text, json, csv'],
  ['check robots.txt --urls gone.log', 'gone.log: no such file'],
  ['check robots.txt --urls empty.txt', 'empty.txt'],
  ['check robots.txt --urls index.xml', 'lists sitemaps'],
  ['diff - -', 'Only one argument'],
  ['test robots.txt empty.txt', 'no expectations'],
  ['test robots.txt faulty.txt', 'faulty.txt: Line 1'],
  ['--port many', '0 to 65535'],
  ['chek robots.txt /cart', '`chek` is not a command'],
  ['lint robots.txt faulty.txt', 'too many arguments'],
]) {
  test(`${command} gets one line and exit code 2`, async () => {
    const folder = project({
      'archive.gz': gzipSync(robots),
      'huge.txt': command.includes('huge') ? '#'.repeat(11 * 2 ** 20) : '',
      'empty.txt': '',
      'index.xml': '<sitemapindex><sitemap><loc>https://example.com/a.xml</loc></sitemap></sitemapindex>',
    });
    const { code, out, err } = await run(folder, command);
    expect([code, out, err]).toEqual([2, '', expect.stringMatching(/^robotsmith: .*\n$/)]);
    expect(err).toContain(cause);
  });
}

test('each help has examples', async () => {
  for (const command of ['', 'check', 'lint', 'diff', 'test']) {
    const { code, out } = await run(project(), `${command} --help`);
    expect([code, out]).toEqual([0, expect.stringContaining(`Examples:\n  robotsmith ${command}`)]);
  }
});

test("a URL of another host than the file's is marked on its own line", async () => {
  const { origin } = await startSite({ '/robots.txt': robots });
  const check = (format) => run(project(), `check ${origin} http://b.example/ / --agent GPTBot --format ${format}`);
  const { code, out } = await check('text');
  expect([code, out.split('\n', 2).map((line) => line.includes('another host'))]).toEqual([1, [true, false]]);
  expect(JSON.parse((await check('json')).out).map(({ allowed, covered }) => [allowed, covered])).toEqual([
    [false, false],
    [false, undefined],
  ]);
});

// Only Linux has a device that is always full.
if (process.platform === 'linux')
  test('a full disk for the results is not blamed on the list', async () => {
    const { status, stderr } = spawnSync(
      process.execPath,
      [resolve('lib/cli.js'), 'check', 'robots.txt', '--urls', 'list.txt'],
      {
        cwd: project({ 'list.txt': '/a' }),
        stdio: ['ignore', openSync('/dev/full', 'w'), 'pipe'],
      },
    );
    expect([status, String(stderr)]).toEqual([2, 'robotsmith: Cannot write the results: no space left on device.\n']);
  });
