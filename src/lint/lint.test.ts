import { describe, expect, it } from 'vitest';
import { READ_BYTES } from '../base/limits.ts';
import { textOf } from '../base/message.ts';
import { applyEdits } from '../edit/text-edit.ts';
import { parse } from '../robots/parse.ts';
import { fc } from '../robots/testing/arbitraries.ts';
import { fixAll } from './fix-all.ts';
import { lint } from './lint.ts';
import { mistakesIn } from './run-checks.ts';
import { silenceEdits } from './silence.ts';
import { knowing, lines, star } from './testing/cases.ts';
import { messyFile } from './testing/messy-file.ts';
import { newlyShutOut } from './toolkit/shut-out.ts';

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
          mistakesIn(parse(result), {}).map(({ check, mistake: { line, message } }) =>
            [check.code, line.key, line.value, textOf(message).replace(/\d+/g, '')].join(),
          );
        const before = identitiesIn(text);
        mistakesIn(parse(text), {}).forEach(({ mistake: { fix, choices = [] } }, index) => {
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
    const { text, applied } = fixAll(parse('User-agent: * Disallow: a/, /b/\r\nDisallow: /*.js\r\n'));
    expect(text).toBe('User-agent: *\r\nDisallow: /a/\r\nDisallow: /b/\r\nDisallow: /*.js\r\n');
    expect(applied.map(({ action }) => action.label)).toEqual([
      'Split the line',
      'Give each path a line',
      'Add the slash',
    ]);
  });

  it.each([
    'Disallow: /\n',
    lines('User-agent: Googelbot', 'Disallow: /'),
    star('Disalow: /'),
    star('Disallow:\u00A0/'),
  ])('withholds the fix that would block the site in %j', (text) => {
    expect(fixAll(parse(text))).toEqual({ text, applied: [], withheld: 1 });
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

  it('never blocks the site, and has nothing to do the second time', () => {
    fc.assert(
      fc.property(messyFile, (text) => {
        const fixed = parse(fixAll(parse(text)).text);
        expect(newlyShutOut(parse(text), fixed)).toEqual([]);
        expect(fixAll(fixed).applied).toEqual([]);
      }),
      { numRuns },
    );
  });
});
