import { knowing, lines, star, testCheck } from '../../testing/cases.ts';

const good = star('Disallow: /a/');
const asUtf16 = (text: string, swap = false) => {
  const bytes = Buffer.from(text, 'utf16le');
  return (swap ? bytes.swap16() : bytes).toString('utf8');
};

testCheck('not-utf8', {
  severity: 'error',
  rejects: [
    { text: asUtf16(`\uFEFF${good}`), line: 1, fixed: [good] },
    { text: asUtf16(`\uFEFF${good}`, true), line: 1, fixed: [good] },
    { text: asUtf16(good), line: 1, fixed: [good] },
    { text: asUtf16(star('Disallow: /é')), line: 1, fixed: [] },
    { text: good, context: { encoding: 'utf-16le', hasBom: true }, line: 1, says: 'UTF-16' },
    { text: star('Disallow: /café'), context: { encoding: 'windows-1252' }, line: 2 },
    { text: star('Disallow: /caf\uFFFD'), line: 2 },
  ],
  accepts: [star('Disallow: /café'), { text: star('Disallow: /a # café'), context: { encoding: 'windows-1252' } }],
});

testCheck('html-body', {
  severity: 'error',
  rejects: [
    {
      text: lines('<!DOCTYPE html>', '<html lang="en">', '<style>', 'a { color: red }', 'margin: 0;'),
      line: 1,
      says: 'may crawl everything',
    },
    { text: '\n<html><body><a href="https://example.com/">Not found</a></body></html>', line: 2 },
    { text: lines('<pre>', 'User-agent: *', 'Disallow: /a/', '</pre>'), line: 1, says: 'obeys' },
    { text: '<?xml version="1.0"?><urlset></urlset>', line: 1, says: 'a sitemap' },
  ],
  accepts: [star('# <html>', 'Disallow: /<html>')],
});

const fenced = (text) => `\`\`\`txt\n${text}\`\`\`\n`;

testCheck('code-block', {
  severity: 'warning',
  rejects: [
    { text: fenced(good), line: 1, fixed: [good], automatic: false },
    {
      text: `Here it is:\n\n${fenced(good)}\nNever write:\n- \`Disallow: /\`\n- **User-agent:** names a crawler\n\nGood luck!`,
      line: 3,
      fixed: [good],
    },
    {
      text: `# Ours\n${good}\nAdd this:\n${fenced('Disallow: /b/\n')}`,
      line: 6,
      fixed: [`# Ours\n${good}\nDisallow: /b/\n`],
    },
    {
      text: `Either:\n${fenced(good)}Or:\n${fenced(star('Disallow: /b/'))}`,
      line: 2,
      says: 'obey them all',
      fixed: [good + star('Disallow: /b/'), good, star('Disallow: /b/')],
    },
  ],
  accepts: [`# \`\`\`\n${good}# \`\`\`\n`, `${good}\`\`\`\n`],
});

testCheck('leading-bom', {
  severity: 'note',
  rejects: [
    { text: `\uFEFF${good}`, line: 1, fixed: [good] },
    { text: good, context: { hasBom: true }, line: 1, fixed: [] },
  ],
  accepts: [good],
});

const padded = (bytes: number) => `${good}${'#'.repeat(bytes - good.length)}`;
testCheck('too-large', {
  severity: 'error',
  rejects: [
    { text: padded(512_001), line: 3, says: 'last 1 byte' },
    { text: `${good}#${'é'.repeat(256_000)}`, line: 3 },
    { text: `${padded(511_990)}\nDisallow: /b/\nnonsense\n`, line: 4 },
  ],
  accepts: [padded(512_000)],
});

testCheck('file-name', {
  severity: 'warning',
  rejects: ['Robots.txt', 'robot.txt', 'robots.txt.txt'].map((fileName) => ({
    text: good,
    context: { fileName },
    line: 1,
    says: fileName,
  })),
  accepts: [good, { text: good, context: { fileName: 'robots.txt' } }],
});

testCheck('http-status', {
  severity: 'error',
  rejects: [
    ...([500, 503, 429, 'timeout'] as const).map((httpStatus) => ({
      text: '',
      context: { httpStatus },
      line: 1,
      says: 'stops crawling',
    })),
    ...[401, 403].map((httpStatus) => ({ text: '', context: { httpStatus }, line: 1, severity: 'warning' as const })),
  ],
  accepts: [200, 404, 410].map((httpStatus) => ({ text: '', context: { httpStatus } })),
});

const site = 'https://example.com';
testCheck('other-origin', {
  severity: 'warning',
  rejects: ['http://example.com', 'https://www.example.com', 'https://example.com:8443'].map((origin) => ({
    text: good,
    context: { site, ...knowing({ origin, path: '/a/', noindex: true }) },
    line: 1,
    says: origin,
  })),
  accepts: [
    { text: good, context: { site, ...knowing('/', { origin: site }, { origin: '//example.com' }) } },
    { text: good, context: knowing({ origin: site }, { origin: 'https://other.example' }) },
  ],
});

testCheck('source-code', {
  severity: 'error',
  rejects: [
    {
      text: lines(
        "import type { MetadataRoute } from 'next'",
        '',
        'export default function robots() {',
        "  return { rules: { userAgent: '*',",
        "    disallow: '/',",
        '  } }',
        '}',
      ),
      line: 1,
    },
    { text: lines('// robots', 'module.exports = {', '  allow: "/",', '}'), line: 2 },
    { text: lines('<?php', 'echo "User-agent: *";'), line: 1 },
    { text: lines('<?php', 'echo "User-agent: *";', '?>'), line: 1 },
    { text: lines('class RobotsController < ApplicationController', 'end'), line: 1 },
  ],
  accepts: [
    star('Disallow: /a/', 'var _gaq = [];'),
    lines('<?php header($type) ?>', good),
    star('# import x from y', 'Disallow: /export default'),
    lines('<script>', 'const a = 1;', '</script>'),
  ],
});

testCheck('template-syntax', {
  severity: 'warning',
  rejects: [
    {
      text: lines('---', 'layout: none', '---', 'User-agent: *', 'Sitemap: {{ "/map.xml" | absolute_url }}'),
      line: 2,
      says: 'Jekyll',
    },
    ...['{{ .Path }}', "{{ route('a', [], false) }}", '${BASE}/a', '<%= path %>', '<?= $path ?>', '%PUBLIC_URL%/a'].map(
      (value) => ({ text: star(`Disallow: ${value}`), line: 2, fixed: [] }),
    ),
    ...['/{{product.url}}', '/*/${link}'].map((value) => ({
      text: star(`Disallow: ${value}`),
      line: 2,
      severity: 'note' as const,
      says: 'letter for letter',
      fixed: [],
    })),
    { text: star('Disallow: /{{ admin }}/', 'Sitemap: {{ site }}/s.xml'), line: 2, says: 'This is a template' },
    { text: star('{% if live %}', 'Allow: /', '{% else %}', 'Disallow: /', '{% endif %}'), line: 2 },
    { text: star('{{ if', '  .Live }}', 'Disallow: /', '{{ end }}'), line: 2, says: '3 lines' },
  ],
  accepts: [
    star('Disallow: /*{{', 'Disallow: /*}}'),
    '<html><script>a = `${b}`</script></html>',
    star('Disallow: /caf%C3%A9$'),
    star('# by {{ tool }}'),
    `${good}---\n`,
  ],
});

testCheck('merge-conflict', {
  severity: 'error',
  rejects: [
    { text: star('<<<<<<< HEAD', 'Disallow: /', '||||||| base', '=======', 'Allow: /', '>>>>>>> main'), line: 2 },
  ],
  accepts: [star('=======', '# <<<<<<< here')],
});
