import { lines, named, star, testCheck } from '../../testing/cases.ts';

const good = star('Disallow: /a/');

testCheck('invisible-character', {
  severity: 'error',
  rejects: [
    { text: star('Disallow:\u00A0/a/'), line: 2, marks: '\u00A0', says: 'no-break space', fixed: [good] },
    { text: star('Disallow: /a/\u200B'), line: 2, fixed: [good] },
    { text: star('\uFEFFDisallow: /a/'), line: 2, fixed: [good] },
    { text: lines('# hello', '\uFEFFUser-agent: *', 'Disallow: /a/'), line: 2 },
    { text: lines('User-agent:\u00A0*', 'Disallow: /a/'), line: 1, fixed: [good] },
    { text: star('Disallow: /a\0/'), line: 2, says: 'U+0000', fixed: [good] },
    { text: star('\u00A0', 'Disallow: /a/'), line: 2, severity: 'warning' },
  ],
  accepts: [`\uFEFF${good}`, star('Disallow:\t/a/ # a\u00A0note'), star('Disallow: /می\u200Cخواهم')],
});

testCheck('one-line-file', {
  severity: 'error',
  rejects: [
    { text: 'User-agent: * Disallow: /a/\n', line: 1, marks: 'Disallow: /a/', fixed: [good] },
    { text: 'User-agent: *\\nDisallow: /a/\n', line: 1, fixed: [good] },
    { text: 'User-agent: *<br/>Disallow: /a/<br/>\n', line: 1, fixed: [good] },
    { text: star('Disallow: /a/<br>'), line: 2, marks: '<br>', fixed: [good] },
    { text: 'User-agent: *Disallow: /a/\n', line: 1, fixed: [good] },
    { text: star('Disallow: /a/ Allow: /a/b'), line: 2, fixed: [star('Disallow: /a/', 'Allow: /a/b')] },
    {
      text: star('Disallow: Sitemap: https://example.com/s.xml'),
      line: 2,
      fixed: [star('Disallow: ', 'Sitemap: https://example.com/s.xml')],
    },
    { text: '# Our rules User-agent: * Disallow: /a/\n', line: 1, fixed: [`# Our rules\n${good}`] },
    { text: 'User-agent: *\vDisallow: /a/\n', line: 1, fixed: [good], automatic: true },
    {
      text: 'User-agent: * Disallow: /a/ # No AI User-agent: GPTBot Disallow: /\n',
      line: 1,
      fixed: [star('Disallow: /a/ # No AI', 'User-agent: GPTBot', 'Disallow: /')],
      automatic: false,
    },
    { text: 'User-agent: * # all Disallow: /a/\n', line: 1, fixed: [lines('User-agent: * # all', 'Disallow: /a/')] },
    { text: 'User-agent: * Disallow: /a/ # Disallow: /\n', line: 1, fixed: [star('Disallow: /a/ # Disallow: /')] },
  ],
  accepts: [
    star('Disallow: /a/ # was Disallow: /'),
    star('Disallow: /wiki/Sitemap:Index'),
    star('Disallow: /a/ # Allow: /b'),
    '# User-agent: * Disallow: /\n',
  ],
});

const sitemap = 'Sitemap: https://example.com/s.xml';

testCheck('copied-marks', {
  severity: 'error',
  rejects: [
    ...['2. ', '10) ', '* ', '- ', '• ', '> ', '> > ', '– ', 'o\t', '\uF0B7\t', 'b) ', '・', '▪ ', '①'].map(
      (front) => ({
        text: star('Disallow: /b/', `${front}Disallow: /a/`),
        line: 3,
        says: 'stands in front of it',
        fixed: [star('Disallow: /b/', 'Disallow: /a/'), star('Disallow: /b/', `# ${front}Disallow: /a/`)],
        automatic: false,
      }),
    ),
    ...[
      '**Disallow:** /a/',
      '**Disallow**: /a/',
      '**Disallow: /a/**',
      '`Disallow: /a/`',
      '“Disallow: /a/”',
      '"Disallow: /a/\\n",',
    ].map((record) => ({
      text: star('Disallow: /b/', record),
      line: 3,
      fixed: [star('Disallow: /b/', 'Disallow: /a/'), star('Disallow: /b/', `# ${record}`)],
    })),
    ...['Disallow：/a/', 'Ｄｉｓａｌｌｏｗ: /a/', 'Disallow：／a／'].map((record) => ({
      text: star('Disallow: /b/', record),
      line: 3,
      says: 'is not',
      fixed: [star('Disallow: /b/', 'Disallow: /a/')],
      automatic: true,
    })),
    ...['\\/a\\/', '／a／', '[/a/]', '[/a/](https://example.com/a/)'].map((value) => ({
      text: star(`Disallow: ${value} # why`),
      line: 2,
      fixed: [star('Disallow: /a/ # why')],
      automatic: false,
    })),
    ...[
      ['/a/"', '/a/'],
      ['/a/```', '/a/'],
      ['/a/\\n"', '/a/'],
      ['/a/。', '/a/'],
      ['/*？sort=', '/*?sort='],
      ['/＊.pdf＄', '/*.pdf$'],
      ['/wp–admin/', '/wp-admin/'],
      ['/proﬁle/', '/profile/'],
      ['/a/.', '/a/'],
      ['/a/\\', '/a/'],
      ['/*。pdf$', '/*.pdf$'],
    ].map(([value, plain]) => ({
      text: star(`Disallow: ${value}`),
      line: 2,
      severity: 'warning' as const,
      fixed: [star(`Disallow: ${plain}`)],
      automatic: false,
    })),
    ...[
      'Sitemap: <https://example.com/s.xml|example.com/s.xml>',
      'Sitemap: [our sitemap](https://example.com/s.xml)',
      'Sitemap: https:\\/\\/example.com\\/s.xml',
      'Sitemap：https://example.com/s.xml',
    ].map((record) => ({ text: good + lines(record), line: 3, fixed: [good + lines(sitemap)] })),
    ...[`${sitemap}"`, `${sitemap}.`, `${sitemap}<https://example.com/s.xml>`].map((record) => ({
      text: good + lines(record),
      line: 3,
      severity: 'warning' as const,
      fixed: [good + lines(sitemap)],
    })),
    {
      text: lines('> User-agent: *', '> Disallow: /a/', '>', '> User-agent: GPTBot', '> Disallow: /'),
      line: 1,
      fixed: [good + lines('', 'User-agent: GPTBot', 'Disallow: /')],
      automatic: false,
    },
    {
      text: good + lines('User-agent：GPTBot', 'Disallow：/'),
      line: 3,
      says: 'full-width',
      fixed: [good + lines('User-agent: GPTBot', 'Disallow: /')],
      automatic: true,
    },
    { text: good + lines('＃Disallow: /'), line: 3, severity: 'warning', fixed: [good + lines('#Disallow: /')] },
    { text: star('Disallow: /a/ ＃管理'), line: 2, marks: '＃', fixed: [star('Disallow: /a/ #管理')], automatic: true },
  ],
  accepts: [
    '/カート/',
    '/商品（新）/',
    '/wiki/1914–1918',
    '/wiki/Bose–Einstein',
    '/news/this-–-that',
    '/*"',
    '/.',
    '/*/.',
    '/a/ – staff only',
    '/search?q="a"',
    '/*?size[]=',
    '/a/ # “why”',
  ].map((value) => star(`Disallow: ${value}`)),
});

testCheck('placeholder', {
  severity: 'warning',
  rejects: [
    ...['/[your-folder]/', '/<folder-name>/', '/{path}', '/YOUR_FOLDER/', '/path/to/page.html', '/b/…'].map(
      (value) => ({
        text: star('Disallow: /a/', `Disallow: ${value}`),
        line: 3,
        fixed: [good],
        automatic: false,
      }),
    ),
    { text: star('Disallow: [folder to keep out]'), line: 2, severity: 'error', fixed: [star('Disallow:')] },
    { text: star('Disallow: /a/', 'Allow: /a/[public-folder]/'), line: 3, says: 'opens no real page' },
    ...['[bot name]', '<user-agent>', 'YourBot'].map((name) => ({ text: named(name), line: 1, fixed: [] })),
  ],
  accepts: [
    ...['/your-orders/', '/your-files/', '/*?f[color-name]=', '/blog/path-to-success', '/path/'].map((value) =>
      star(`Disallow: ${value}`),
    ),
    named('YouBot'),
  ],
});

testCheck('key-prefix', {
  severity: 'error',
  rejects: [
    {
      text: star('Disallow: /a/', 'DisallowAITraining: /'),
      line: 3,
      says: 'Googlebot may not crawl any page',
      fixed: [good, star('Disallow: /a/', 'Disallow: /')],
    },
    { text: star('Disallowed: /a/'), line: 2, marks: 'Disallowed', fixed: [star('Disallow:'), good] },
    { text: star('Disallow: /a/', 'Allow-AI: /a/b'), line: 3 },
  ],
  accepts: [star('DISALLOW : /a/'), star('Disalow: /a/'), star('Disallow /a/')],
});

testCheck('typo-tolerated', {
  severity: 'warning',
  rejects: [
    ...['disalow', 'Dissallow', 'dissalow', 'diasllow', 'disallaw'].map((key) => ({
      text: star(`${key}: /a/`),
      line: 2,
      marks: key,
      fixed: [good],
    })),
    ...['useragent:', 'User agent:', 'User-agent'].map((key) => ({
      text: lines(`${key} *`, 'Disallow: /a/'),
      line: 1,
      fixed: [good],
    })),
    { text: star('Disallow /a/'), line: 2, says: 'no colon', fixed: [good] },
    { text: star('Disallow： /a/'), line: 2, says: '`：` is not `:`', fixed: [good] },
    { text: 'Site-map: https://example.com/s.xml', line: 1, fixed: ['Sitemap: https://example.com/s.xml'] },
    {
      text: 'Sitemap https://example.com/s.xml',
      line: 1,
      says: 'Crawlers skip',
      fixed: ['Sitemap: https://example.com/s.xml'],
    },
  ],
  accepts: [lines('USER-AGENT : *', '  disallow:/a/')],
});

testCheck('typo-agent-line', {
  severity: 'error',
  rejects: [
    {
      text: star('Disallow: /a/', '', 'User_agent: BadBot', 'Disallow: /'),
      line: 4,
      says: 'Googlebot, bingbot and other robots may not crawl',
    },
    ...['User_agent:', 'Usr-agent:', 'User–agent:', 'User-agnet:', 'User agent'].map((key) => ({
      text: lines(`${key} *`, 'Disallow: /a/'),
      line: 1,
      fixed: [good],
    })),
    ...['User-agent：*', 'Ｕｓｅｒ－ａｇｅｎｔ：＊'].map((record) => ({
      text: lines(record, 'Disallow: /a/'),
      line: 1,
      says: 'is not',
      fixed: [good],
    })),
    ...['1. User-agent: *', '- User-agent：*', '**User-agent:** *', '`User-agent: *`', '“User-agent: *”'].map(
      (record) => ({
        text: lines(record, 'Disallow: /a/'),
        line: 1,
        fixed: [good, lines(`# ${record}`, 'Disallow: /a/')],
        automatic: false,
      }),
    ),
    {
      text: lines('Agent: *', 'Disallow: /a/'),
      line: 1,
      automatic: false,
      fixed: [good, lines('# Agent: *', 'Disallow: /a/')],
    },
  ],
  accepts: [good, lines('Useragent: *'), star('# User_agent: x')],
});

testCheck('unknown-key', {
  severity: 'warning',
  rejects: [
    { text: star('Dsiallow: /a/'), line: 2, says: '`Disallow`', fixed: [good] },
    { text: star('Disallow: /a/', 'Alow: /a/b'), line: 3, fixed: [star('Disallow: /a/', 'Allow: /a/b')] },
    { text: star('Crawl delay: 5'), line: 2, fixed: [star('Crawl-delay: 5')] },
    { text: star('Noallow: /a/'), line: 2, fixed: [good, star('# Noallow: /a/')], automatic: false },
    { text: star('Flavour: mint'), line: 2, fixed: [star('# Flavour: mint')] },
  ],
  accepts: [star('Request-rate: 1/5', 'Visit-time: 0600-0845', 'content-signal: search=yes')],
});

testCheck('invalid-line', {
  severity: 'warning',
  rejects: [
    { text: star('/a/'), line: 2, fixed: [good, star('# /a/')] },
    {
      text: star('https://example.com/s.xml'),
      line: 2,
      fixed: [star('Sitemap: https://example.com/s.xml'), star('# https://example.com/s.xml')],
    },
    { text: star('Disallow/a/'), line: 2, fixed: [good, star('# Disallow/a/')] },
    {
      text: star('Disallow /a/ /b/'),
      line: 2,
      fixed: [star('Disallow: /a/', 'Disallow: /b/'), star('# Disallow /a/ /b/')],
    },
    { text: star('// keep out of here'), line: 2 },
    ...[
      '- `User-agent: *` applies to all crawlers.',
      '- User-agent: which crawler it is for',
      '- `Disallow: /a/` 禁止抓取',
      '- **Sitemap:** tells crawlers where it is.',
      '- Allow: exceptions',
    ].map((sentence) => ({ text: good + lines(sentence), line: 3, fixed: [good + lines(`# ${sentence}`)] })),
  ],
  accepts: [star('', ' \t', '  # note')],
});

testCheck('noindex-directive', {
  severity: 'warning',
  rejects: [
    { text: star('Noindex: /a/'), line: 2, fixed: [star(), good] },
    { text: star('nofollow: /a/'), line: 2, fixed: [star()] },
  ],
  accepts: [star('Disallow: /noindex')],
});

testCheck('crawl-delay', {
  severity: 'note',
  rejects: [
    { text: star('Crawl-delay: 10'), line: 2, says: 'Googlebot ignores' },
    { text: lines('User-agent: bingbot', 'Crawl-delay: 10'), line: 2, says: '8,640 pages' },
    { text: lines('User-agent: MJ12bot', 'Crawl-delay: 60'), line: 2, says: 'at most 20 seconds' },
    { text: star('Crawl-delay: 0.5'), line: 2 },
    { text: star('Crawl-delay: slow'), line: 2, severity: 'warning', fixed: [star()] },
    { text: star('Crawl-delay: -1'), line: 2, severity: 'warning' },
    { text: star('Crawl-delay: 10s'), line: 2, severity: 'warning', fixed: [star('Crawl-delay: 10')] },
  ],
  accepts: [good],
});

testCheck('host-directive', {
  severity: 'note',
  rejects: [{ text: `${good}Host: example.com\n`, line: 3, fixed: [good] }],
  accepts: [star('Disallow: /host')],
});

testCheck('extension-directive', {
  severity: 'note',
  rejects: [
    ...[
      'Content-Signal: search=yes',
      'Content-Usage: train-ai=n',
      'License: https://example.com/l.xml',
      'Clean-param: sid&sort /forum/',
    ].map((record) => ({ text: star(record, record), line: 2 })),
    { text: star('License: /l.xml'), line: 2, severity: 'warning' },
    { text: star('Clean-param: /forum/'), line: 2, severity: 'warning' },
  ],
  accepts: [good],
});

testCheck('sitemap-not-absolute', {
  severity: 'error',
  rejects: [
    { text: 'Sitemap: /s.xml', line: 1, fixed: [] },
    { text: 'Sitemap: s.xml', context: { site: 'https://example.com' }, line: 1, fixed: [sitemap] },
    { text: lines(sitemap, 'Sitemap: /s.xml'), line: 2, fixed: [lines(sitemap, sitemap)] },
    ...['example.com/s.xml', '//example.com/s.xml', '"https://example.com/s.xml"'].map((value) => ({
      text: `Sitemap: ${value}`,
      line: 1,
      fixed: [sitemap],
    })),
    { text: 'Sitemap: https://', line: 1 },
    { text: 'Sitemap:\n', line: 1, fixed: [''] },
  ],
  accepts: [sitemap, { text: 'sitemap: HTTP://cdn.example.net/s.xml.gz', context: { site: 'https://example.com' } }],
});

testCheck('sitemap-list', {
  severity: 'error',
  rejects: [' ', ', ', ',', ' and '].map((gap) => ({
    text: lines(`${sitemap}${gap}https://example.com/t.xml`),
    line: 1,
    fixed: [lines(sitemap, 'Sitemap: https://example.com/t.xml')],
  })),
  accepts: [sitemap, 'Sitemap: https://example.com/map?site=https://example.org/'],
});

testCheck('sitemap-unreachable', {
  severity: 'warning',
  rejects: [
    ...['localhost:4000', '127.0.0.1', '192.168.1.5', 'shop.local', 'shop.test'].map((host) => ({
      text: `Sitemap: http://${host}/s.xml\n`,
      line: 1,
      fixed: [''],
    })),
    ...['yourdomain.com', 'www.your-website.com'].map((host) => ({
      text: `Sitemap: https://${host}/s.xml\n`,
      line: 1,
      says: 'placeholder',
    })),
    {
      text: sitemap,
      context: { site: 'https://shop.org' },
      line: 1,
      severity: 'note',
      fixed: ['Sitemap: https://shop.org/s.xml', ''],
    },
  ],
  accepts: [sitemap, { text: 'Sitemap: http://localhost:4000/s.xml', context: { site: 'http://localhost:4000' } }],
});
