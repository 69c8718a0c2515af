import { knowing, lines, star, testCheck } from '../../testing/cases.ts';

const blocking = (...values: string[]) => star(...values.map((value) => `Disallow: ${value}`));
/** Each fix turns the one rule into one or more others. */
const becomes = (value: string, ...fixes: (string | string[])[]) => ({
  text: blocking(value),
  line: 2,
  fixed: fixes.map((values) => blocking(...[values].flat())),
});
const each = (...values: string[]) => values.map((value) => blocking(value));

testCheck('hash-cuts-rule', {
  severity: 'error',
  rejects: [
    {
      text: blocking('/a/', '/#/private'),
      line: 3,
      marks: '/#/private',
      says: 'may not crawl any page',
      fixed: [blocking('/a/'), blocking('/a/', '/ #/private')],
      automatic: false,
    },
    { text: star('Disallow: /#old', 'Allow: /help'), line: 2, says: 'matches every page' },
    { text: blocking('/*#'), line: 2, fixed: [star('Disallow:'), blocking('/* #')] },
    { text: blocking('/#block everything'), line: 2, fixed: [blocking('/ #block everything'), star('Disallow:')] },
    {
      text: blocking('/a/', '/#!/b # the app'),
      line: 3,
      fixed: [star('Disallow: /a/', '# the app'), blocking('/a/', '/ #!/b # the app')],
    },
    { text: blocking('/a/', '/faq#pay'), line: 3, fixed: [blocking('/a/'), blocking('/a/', '/faq #pay')] },
  ],
  accepts: each('/a/ #note', '/a/\t# note', '/a/# a note', '/a%23b', '#nothing'),
});

testCheck('absolute-url', {
  severity: 'error',
  rejects: [
    { ...becomes('https://example.com/a?b', '/a?b'), context: { site: 'https://example.com' }, automatic: true },
    ...['https://example.com/a', 'www.example.com/a', 'shop.example.co.uk/a'].map((value) => ({
      text: blocking(value),
      line: 2,
      fixed: [blocking('/a'), star('Disallow:')],
      automatic: false,
    })),
    {
      text: blocking('https://www.example.com/a'),
      context: { site: 'https://example.com' },
      line: 2,
      automatic: false,
    },
    {
      text: blocking('https://other.example/a'),
      context: { site: 'https://example.com' },
      line: 2,
      fixed: [star('Disallow:'), blocking('/a')],
    },
  ],
  accepts: each('/https://example.com/', '/*?next=https://', 'index.php/a', '//a'),
});

testCheck('several-paths', {
  severity: 'error',
  rejects: [
    ...['/a/ /b/', '/a/, /b/', '/a/,/b/', '/a/; /b/;', '/a/\t/b/', '/a/、/b/'].map((value) =>
      becomes(value, ['/a/', '/b/']),
    ),
    becomes('/a/;', '/a/'),
    becomes('a/ b/', ['/a/', '/b/']),
    becomes('/a/ and /b/', ['/a/', '/b/']),
    { ...becomes('/products;', '/products'), severity: 'note' },
    becomes('/a/ // old pages', '/a/ # old pages'),
  ],
  accepts: each(
    '/a,b',
    '/*;',
    '/*;jsessionid=',
    '/*,',
    '/a//b',
    '/my file',
    '/site modules/',
    '/caf&eactue;/menu/',
    '/a/ # and /b/',
  ),
});

testCheck('no-leading-slash', {
  severity: 'error',
  rejects: [
    { ...becomes('cart', '/cart'), marks: 'cart', says: 'blocks nothing for Googlebot' },
    becomes('./cart', '/cart'),
    becomes('"/cart"', '/cart'),
    becomes('「/cart」', '/cart'),
    becomes('`/cart`', '/cart'),
    becomes('“/my docs/”', '/my%20docs/'),
    becomes('"/a/","/b/"', ['/a/', '/b/']),
    becomes('"/a/", "/b/"', ['/a/', '/b/']),
    { ...becomes('“/”', '/'), automatic: false },
    becomes('.pdf', '/*.pdf', '/.pdf'),
    becomes('all'),
    becomes('- /private/', '/private/'),
    { ...becomes('\\admin\\', '/admin/'), automatic: false },
    { text: lines('User-agent: GPTBot', 'Allow: blog'), line: 2, says: 'allows nothing for GPTBot' },
  ],
  accepts: each('/cart', '*.pdf$', ''),
});

testCheck('regex-syntax', {
  severity: 'warning',
  rejects: [
    becomes('/*.(jpg|png)$', ['/*.jpg$', '/*.png$']),
    becomes('/[Aa]dmin/', ['/Admin/', '/admin/']),
    becomes('^/admin/', '/admin/'),
    becomes('/page/\\d+', '/page/*'),
    becomes('/page/[0-9]+/', '/page/*/'),
    becomes('/.*\\.pdf$', '/*.pdf$'),
    becomes('/a/.*', '/a/*'),
    becomes('/wp\\_admin/', '/wp_admin/'),
    becomes('/\\*.pdf$', '/*.pdf$'),
    becomes('/blog/[slug]/edit', '/blog/*/edit'),
    becomes('/a/|/b/', ['/a/', '/b/']),
    becomes('/[a-z]x'),
  ],
  accepts: each('/*?size[]=', '/*&f[0]=', '/*.*', '/list.*.html', '/wiki/Mercury_(planet)', '/.well-known/', '/c++/'),
});

testCheck('space-in-path', {
  severity: 'warning',
  rejects: [
    becomes('/my file', '/my%20file'),
    becomes('/site modules/', '/site%20modules/'),
    becomes('/Old scans - *.jpg', '/Old%20scans%20-%20*.jpg'),
    becomes('/ admin/', '/admin/'),
    becomes('/*.docx $', '/*.docx$'),
    becomes('/private/ (staff only)', '/private/ # (staff only)'),
  ],
  accepts: each('/my%20file', '/a  # a note', '/a  '),
});

testCheck('html-entity', {
  severity: 'warning',
  rejects: [becomes('/a?b=1&amp;c=2', '/a?b=1&c=2'), becomes('/*&amp;amp;c=', '/*&c=')],
  accepts: each('/a?b=1&c=2', '/*&amp=1', '/*?amp;c=\nDisallow: /*&amp;c='),
});

testCheck('dollar-inside', {
  severity: 'warning',
  rejects: [{ ...becomes('/a$/b', '/a/b$', '/a%24/b'), marks: '$' }, becomes('/a$*', '/a$', '/a%24*')],
  accepts: each('/a$', '/a%24b', '/a$ # note'),
});

testCheck('missing-star', {
  severity: 'warning',
  rejects: [
    ['/.pdf$', '/*.pdf$'],
    ['/files/.XLSX', '/files/*.XLSX'],
  ].map(([value, starred]) => ({
    text: star(`Disallow: ${value}`),
    line: 2,
    fixed: [star(`Disallow: ${starred}`)],
    automatic: false,
  })),
  accepts: ['/*.pdf$', '/.git', '/.env$', '/.json', '/.well-known/', '/a.pdf'].map((value) =>
    star(`Disallow: ${value}`),
  ),
});

testCheck('extension-too-wide', {
  severity: 'note',
  rejects: [
    { ...becomes('/a/*.js', ['/a/*.js$', '/a/*.js?']), says: '/a/page.json' },
    {
      ...becomes('/*.xls', ['/*.xls$', '/*.xls?']),
      context: knowing('/a.xls', '/b.xlsx'),
      severity: 'warning',
      says: '`/b.xlsx`',
    },
  ],
  accepts: [...each('/*.js$', '/*.json', '/*.pdf', '/cart.js'), blocking('/*.doc', '/*.docx'), star('Allow: /*.js')],
});

testCheck('anchor-misses-query', {
  severity: 'note',
  rejects: [
    { ...becomes('/*.pdf$', ['/*.pdf$', '/*.pdf?']), says: '/page.pdf?v=1' },
    { text: star('Disallow: /a/', 'Allow: /a/*.css$'), line: 3, says: 'may not crawl' },
  ],
  accepts: [blocking('/*.pdf$', '/*.pdf?'), blocking('/*.pdf$', '/*?'), blocking('/a$'), star('Allow: /*.css$')],
});

testCheck('param-first-only', {
  severity: 'note',
  rejects: [
    { ...becomes('/*?sort=', ['/*?sort=', '/*&sort=']), says: '/page?a=1&sort=' },
    {
      ...becomes('/a/*?sid=*', ['/a/*?sid=*', '/a/*&sid=*']),
      context: knowing('/b/?c=1&sid=2', '/a/?c=1&sid=2'),
      severity: 'warning',
      says: 'crawl `/a/?c=1&sid=2`.',
    },
  ],
  accepts: [
    ...each('/*?', '/*?*sort=', '/*sort=', '/search?q='),
    blocking('/*?sort=', '/*&sort='),
    blocking('/*?add-to-cart=', '/*?*add-to-cart='),
    blocking('/*?sort=', '/*?'),
  ],
});

testCheck('empty-disallow', {
  severity: 'note',
  rejects: [{ text: star('Disallow:'), line: 2, says: 'Googlebot may crawl every page', fixed: [] }],
  accepts: [star('Allow:'), star('Crawl-delay: 1', 'Disallow:', 'User-agent: GPTBot', 'Disallow: /')],
});

testCheck('prefix-overreach', {
  severity: 'warning',
  rejects: [
    {
      ...becomes('/c', ['/c$', '/c/', '/c?']),
      context: knowing('/c/1', '/communities', '/cart'),
      says: '`/communities` and 1 more',
    },
  ],
  accepts: [
    blocking('/c'),
    { text: blocking('/c'), context: knowing('/c', '/c/1', '/c?x', '/c.php', '/about') },
    { text: blocking('/c*', '/sf_'), context: knowing('/cart', '/sf_a') },
  ],
});

testCheck('slash-misses-bare', {
  severity: 'note',
  rejects: [{ ...becomes('/admin/', ['/admin/', '/admin$']), context: knowing('/admin') }],
  accepts: [{ text: blocking('/admin/'), context: knowing('/admin/', '/admins', '/about') }],
});

testCheck('locale-not-covered', {
  severity: 'note',
  rejects: ['/fr/admin/', '/pt-BR/admin/a'].map((path) => ({
    ...becomes('/admin/', ['/admin/', '/*/admin/']),
    context: knowing(path),
  })),
  accepts: [{ text: blocking('/admin/'), context: knowing('/blog/admin/', '/fr/', '/fr/about') }],
});

testCheck('case-mismatch', {
  severity: 'warning',
  rejects: [
    { ...becomes('/Admin/', ['/Admin/', '/admin/'], '/admin/'), context: knowing('/admin/a') },
    { ...becomes('/*.pdf$', ['/*.pdf$', '/*.PDF$'], '/*.PDF$'), context: knowing('/Terms.PDF') },
    { text: star('Disallow: /a/', 'Allow: /a/Help'), context: knowing('/a/help'), line: 3, says: 'may not crawl' },
  ],
  accepts: [
    { text: blocking('/admin/', '/Admin/'), context: knowing('/admin/A', '/Admin/a', '/About') },
    { text: blocking('/caf%c3%a9'), context: knowing('/caf%C3%A9') },
    { text: star('Disallow: /Admin/', 'Allow: /admin/'), context: knowing('/admin/', '/Admin/') },
  ],
});
