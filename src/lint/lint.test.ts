import { describe, expect, it } from 'vitest';
import { finish } from '../base/steps.ts';
import { READ_BYTES } from '../base/limits.ts';
import { textOf } from '../base/message.ts';
import { applyEdits } from '../edit/text-edit.ts';
import { parse } from '../robots/parse.ts';
import { fc } from '../robots/testing/arbitraries.ts';
import { findProblems } from './find-problems.ts';
import { fixAll } from './fix-all.ts';
import { lint } from './lint.ts';
import { mistakesIn } from './run-checks.ts';
import { silenceEdits } from './silence.ts';
import { knowing, lines, star } from './testing/cases.ts';
import { messyFile } from './testing/messy-file.ts';
import { expectNoGuess } from './testing/no-guess.ts';

const numRuns = 300;
const faultsIn = (text: string) =>
  lint(parse(text))
    .filter(({ severity }) => severity !== 'note')
    .map(({ code, line }) => `${line} ${code}`);

describe('lint', () => {
  it.each([
    '',
    star('Disallow:'),
    star('Disallow: /wp-admin/', 'Allow: /wp-admin/admin-ajax.php', '', 'Sitemap: https://example.com/wp-sitemap.xml'),
    star('Content-Signal: search=yes, ai-train=no', 'Allow: /', '', 'User-agent: MJ12bot', 'Disallow: /'),
    star(
      'Allow: /core/*.css$',
      'Allow: /core/*.css?',
      'Disallow: /core/',
      'Disallow: /search?',
      'Disallow: /*/media/oembed',
    ),
  ])('is quiet on %j', (text) => {
    expect(faultsIn(text)).toEqual([]);
  });

  it('puts errors first, and gives the column', () => {
    expect(lint(parse(star('Noindex: /a', 'Disallow:  cart')))).toMatchObject([
      { code: 'no-leading-slash', line: 3, column: 12 },
      { code: 'noindex-directive', line: 2, column: 1 },
    ]);
  });

  it('folds many alike into one problem whose fix covers them all', () => {
    const rules = (slash: string) =>
      star(...Array.from({ length: 1000 }, (_, index) => `Disallow: ${slash}a${index}/`));
    const [problem, ...rest] = lint(parse(rules('')));
    expect(rest).toEqual([]);
    expect(problem!.others).toHaveLength(999);
    expect(applyEdits(rules(''), problem!.fixes[0]!.edits)).toBe(rules('/'));
  });

  it('keeps a group closed when a folded fix removes all its rules', () => {
    const text = star(
      ...'abcdefg'.split('').map((name) => `Disallow: /#/${name}`),
      'User-agent: GPTBot',
      'Disallow: /',
    );
    expect(applyEdits(text, lint(parse(text))[0]!.fixes[0]!.edits)).toBe(
      star('Disallow:', 'User-agent: GPTBot', 'Disallow: /'),
    );
  });

  it('offers only fixes that clear their problem', () => {
    fc.assert(
      fc.property(messyFile, (text) => {
        // A line may have the same kind of problem again, with another rule, so the message counts too.
        const identitiesIn = (result: string) =>
          finish(mistakesIn(parse(result), {})).map(({ check, mistake: { line, message } }) =>
            [check.code, line.key, line.value, textOf(message).replace(/\d+/g, '')].join(),
          );
        const before = identitiesIn(text);
        finish(mistakesIn(parse(text), {})).forEach(({ mistake: { fix, choices = [] } }, index) => {
          const timesIn = (identities: string[]) => identities.filter((one) => one === before[index]).length;
          for (const remedy of fix ? [fix] : choices) {
            if (remedy)
              expect(
                timesIn(identitiesIn(applyEdits(text, remedy.edits))),
                `${before[index]} ${remedy.action.id}`,
              ).toBeLessThan(timesIn(before));
          }
        });
      }),
      { numRuns },
    );
  });

  it('offers no fix that would change more than it means to', () => {
    // To Bing, the stray line is what parts the two groups.
    const text = lines('User-agent: bingbot', 'Host: example.com', 'User-agent: GPTBot', 'Disallow: /a');
    const fixesOf = (problems) => problems.find(({ code }) => code === 'host-directive').fixes;
    expect(fixesOf(findProblems(parse(text)))).toHaveLength(1);
    expect(fixesOf(lint(parse(text)))).toEqual([]);
  });

  it('never throws, and points inside the text', () => {
    const scraps = fc.constantFrom(
      'User-agent:',
      'Disallow:',
      'Allow: /',
      'Sitemap:',
      'Content-Signal:',
      '\n',
      '\r',
      ' ',
      '#',
      '*',
      '$',
      '(',
      '|',
      ')',
      '[',
      ',',
      '%',
      '\0',
      '\uD800',
      '\uFEFF',
      'http://',
      'Googlebot',
    );
    const noise = fc.array(fc.oneof(scraps, scraps, fc.string({ unit: 'binary', maxLength: 3 })), {
      maxLength: 40,
      size: 'max',
    });
    fc.assert(
      fc.property(noise, (parts) => {
        const text = parts.join('');
        for (const problem of lint(parse(text), { ...knowing('/A', '/fr/a'), oldRobots: ['*'] })) {
          for (const { from, to } of [problem, ...problem.others, ...problem.fixes.flatMap(({ edits }) => edits)])
            expect(0 <= from && from <= to && to <= text.length).toBe(true);
        }
      }),
      { numRuns: numRuns * 5 },
    );
  });
});

describe('the silencing comment', () => {
  const ignore = '# robotsmith-ignore: blocks-site';

  it.each([
    star(`Disallow: / ${ignore}`),
    star(ignore, 'Disallow: /'),
    lines(ignore, '# Staging', '', 'User-agent: *', 'Disallow: /a/', 'Disallow: /'),
    lines(`User-agent: * ${ignore}`, 'Disallow: /'),
    lines('#Robotsmith-ignore:no-leading-slash, blocks-site (staging)', 'User-agent: *', 'Disallow: /', 'Disallow: a'),
  ])('silences %j', (text) => {
    expect(faultsIn(text)).toEqual([]);
  });

  it.each([
    [star(ignore, 'Disallow: /a/', 'Disallow: /'), '4 blocks-site'],
    [star('Disallow: /', ignore), '2 blocks-site'],
    [lines(ignore, 'User-agent: GPTBot', 'Disallow: /', 'User-agent: *', 'Disallow: /'), '5 blocks-site'],
    [star('# robotsmith-ignore: blocks', 'Disallow: /'), '3 blocks-site'],
  ])('does not reach further in %j', (text, fault) => {
    expect(faultsIn(text)).toEqual([fault]);
  });

  it('works anywhere for a problem of the whole file', () => {
    expect(lint(parse(star('Allow: /', '# robotsmith-ignore: file-name')), { fileName: 'staging.txt' })).toEqual([]);
  });

  it('is added in the right place for any problem', () => {
    fc.assert(
      fc.property(messyFile, (text) => {
        const robots = parse(text);
        const placesOf = (result: string, code: string) =>
          lint(parse(result)).flatMap((one) => (one.code === code ? [one, ...one.others] : []));
        for (const problem of lint(robots)) {
          const left = placesOf(applyEdits(text, silenceEdits(robots, problem)), problem.code);
          expect(left.length).toBeLessThanOrEqual(placesOf(text, problem.code).length - 1 - problem.others.length);
        }
      }),
      { numRuns: 100 },
    );
  });
});

describe('fixAll', () => {
  it('applies the fixes that earlier ones uncover, and leaves the choices', () => {
    const { text, applied, left } = fixAll(parse('User-agent: * Disallow: a/\r\nDisallow: /b/, /c/\r\n'));
    expect(text).toBe('User-agent: *\r\nDisallow: /a/\r\nDisallow: /b/, /c/\r\n');
    expect(applied.map(({ action }) => action.label)).toEqual(['Split the line', 'Add the slash']);
    expect(left).toBe(1);
  });

  it.each([
    ...[
      '/products;',
      '/*/2,',
      'https://staging.example.com/en/',
      '/Old scans - *.jpg',
      '/ admin/',
      'a/ b/',
      '/*.docx $',
      '/#block all',
      '/*?source=x',
      '/*&amp;',
      'example.com',
      '([0-9]+)/a',
      '{{ .Path }}',
    ].map((value) => star(`Disallow: ${value}`)),
    ...[
      'AmazonAdBot',
      'ucc-crawler',
      'ChatGPT',
      'Googelbot',
      'FrontPage [NC,OR]',
      'Cutbot;+1.5',
      'Wget/1.6',
      'Foo, Bar',
    ].map((name) => lines(`User-agent: ${name}`, 'Allow: /')),
    star('Noallow: /private/'),
    star('Allow everything'),
    star('Disallow: /*.xml', 'Sitemap: https://example.com/s.xml'),
    star('{% if a %}', 'Disallow: /a', '{% else %}', 'Disallow: /a', '{% endif %}'),
    lines('Disallow: /a', 'User-agent: *', 'Disallow: /b'),
    lines('User-agent: GPTBot', 'Crawl-delay: 2', 'User-agent: *', 'Disallow: /a'),
  ])('makes no guess in %j', (text) => {
    expect(fixAll(parse(text)).text).toBe(text);
  });

  it('mends a line one reading at a time', () => {
    const { text } = fixAll(parse(star('Disallow https://example.com/thanks')), { site: 'https://example.com' });
    expect(text).toBe(star('Disallow: /thanks'));
  });

  it.each([
    [star('Disalow: /'), {}],
    [star('Disallow:\u00A0/'), {}],
    [star('Disallow: maps/', 'Sitemap: https://example.com/maps/s.xml'), {}],
    [star('Disallow: shop'), knowing({ path: '/shop/hat', clicks: 3 })],
    [star('Disallow: shop'), knowing({ path: '/shop/hat', inSitemap: true })],
  ])('withholds the fix that would do harm in %j, which becomes a choice', (text, context) => {
    expect(fixAll(parse(text), context)).toMatchObject({ text, applied: [], withheld: 1 });
    const fixes = lint(parse(text), context).flatMap((problem) => problem.fixes);
    expect(fixes.length).toBeGreaterThan(0);
    expect(fixes.filter(({ automatic }) => automatic)).toEqual([]);
  });

  it('withholds only the harmful one among many alike', () => {
    const { text } = fixAll(
      parse(star('Disallow: a', 'Disallow: shop', 'Disallow: b')),
      knowing({ path: '/shop', clicks: 3 }),
    );
    expect(text).toBe(star('Disallow: /a', 'Disallow: shop', 'Disallow: /b'));
  });

  it('pushes no rule past 500 KiB', () => {
    const rules = star('Disallow: cart', 'Disallow: /last');
    const text = `${'#'.repeat(READ_BYTES - rules.length - 1)}\n${rules}`;
    expect(fixAll(parse(text)).applied).toEqual([]);
  });

  it('leaves a silenced problem alone', () => {
    const text = star('Disallow: cart # robotsmith-ignore: no-leading-slash');
    expect(fixAll(parse(text)).text).toBe(text);
  });

  it('makes no guess in any file, and has nothing to do the second time', () => {
    fc.assert(
      fc.property(messyFile, (text) => {
        const fixed = parse(fixAll(parse(text)).text);
        expectNoGuess(parse(text), fixed);
        expect(fixAll(fixed).applied).toEqual([]);
      }),
      { numRuns },
    );
  });
});

it('mends thousands of unread rules in a group of thousands of crawlers with one fix', () => {
  const each = (line) => Array.from({ length: 8000 }, (_, index) => line(index)).join('');
  const agents = each((index) => `User-agent: b${index}\n`);
  const text = agents + each((index) => `> Disallow: /${index}/\n`);
  const [{ fixes }] = lint(parse(text));
  expect(applyEdits(text, fixes[0].edits)).toBe(agents + each((index) => `Disallow: /${index}/\n`));
});
