import * as v from 'valibot';
import { expect, test } from 'vitest';
import { textOf } from '../base/message.ts';
import { fc } from '../robots/testing/arbitraries.ts';
import { checkRules } from './checks.ts';
import { directives, findDirective } from './directives.ts';
import { defaultMetaForm, metaFormSchema } from './form.ts';
import { findingsInForm } from './form-findings.ts';
import { isOn, presetsAt, toggle } from './presets.ts';
import { resolveForm } from './resolve-form.ts';
import { anyForm, formWith } from './testing/forms.ts';
import { headerValues, writeHeaders, writeNextMetadata, writeTags } from './write.ts';

const written = (form) => headerValues(resolveForm(form).rules);

test.each([
  [{}, {}, []],
  [{ nofollow: '', noindex: '' }, {}, ['noindex, nofollow']],
  [{ nosnippet: '', 'max-snippet': '50' }, {}, ['nosnippet']],
  [{ nosnippet: '' }, { googlebot: { 'max-snippet': '50' } }, ['nosnippet']],
  [{ 'max-snippet': '50' }, { googlebot: { 'max-snippet': '-1' } }, ['max-snippet:50']],
  [{ 'max-snippet': ' 050' }, { Googlebot: { 'max-snippet': '20' } }, ['max-snippet:50', 'googlebot: max-snippet:20']],
  [{}, { 'googlebot-news': { 'max-snippet': '9' }, googlebot: { nosnippet: '' } }, ['googlebot: nosnippet']],
  [{ indexifembedded: '' }, {}, []],
  [{ noindex: '' }, { googlebot: { indexifembedded: '' } }, ['noindex', 'googlebot: indexifembedded']],
  [{ 'ai-training': 'disallow' }, { bingbot: { nocache: '' } }, ['bingbot: nocache, ai-training:disallow']],
  [{ 'ai-training': 'allow' }, { yandex: { 'ai-training': 'disallow' } }, []],
  [{ 'max-snippet': '1e3', unavailable_after: '2030-02-30', future: '' }, {}, []],
])('%j with %j writes %j', (all, bots, values) => expect(written(formWith(all, bots))).toEqual(values));

test.each([
  [{}, {}, ['index, follow']],
  [{ noindex: '' }, {}, ['noindex, follow']],
  [{}, { yandex: { noindex: '' } }, ['follow', 'yandex: noindex']],
])('spells out only the defaults that nothing opposes: %j %j', (all, bots, values) => {
  expect(written({ ...formWith(all, bots), spellOutDefaults: true })).toEqual(values);
});

test.each(['', 'a"b', '<b>', 'a\nb', 'my bot', 'robots', 'max-snippet', 'description', 'GOOGLEBOT'])(
  'refuses the name %j and says why',
  (name) => {
    const { bots, rules } = resolveForm(formWith({}, { googlebot: {}, [name]: { noindex: '' } }));
    expect(bots.map(({ nameProblem }) => nameProblem && textOf(nameProblem))).toEqual([null, expect.any(String)]);
    expect(rules).toEqual([]);
  },
);

test('says why a value is left out', () => {
  const { allRobots, bots } = resolveForm(
    formWith({ 'max-snippet': 'x', 'max-image-preview': 'none' }, { googlebot: { 'max-image-preview': 'large' } }),
  );
  expect(textOf(allRobots.problems.get('max-snippet'))).toMatch(/whole number/);
  expect(textOf(allRobots.unavailable.get('indexifembedded'))).toMatch(/noindex/);
  expect(textOf(bots[0].problems.get('max-image-preview'))).toMatch(/cannot loosen/);
});

test('writes each output', () => {
  const { rules } = resolveForm(formWith({ noindex: '' }, { bingbot: { noai: '' } }));
  expect(writeTags(rules)).toBe('<meta name="robots" content="noindex">\n<meta name="bingbot" content="noai">');
  expect(writeHeaders(rules)).toBe('X-Robots-Tag: noindex\nX-Robots-Tag: bingbot: noai');
  expect(writeNextMetadata(rules)).toBe(
    "export const metadata = {\n  robots: 'noindex',\n  other: {\n    'bingbot': 'noai',\n  },\n};",
  );
});

test('any form can be stored, and writes nothing that needs escaping or that opposes a default it states', () => {
  fc.assert(
    fc.property(anyForm, (form) => {
      expect(v.parse(metaFormSchema, JSON.parse(JSON.stringify(form)))).toEqual(form);
      for (const value of written(form)) expect(value).toMatch(/^[\w .,:-]+$/);
      const faults = checkRules(resolveForm(form).rules).filter(
        ({ code, message }) => code === 'meta-embedded-alone' || /^`(index|follow)` contradicts/.test(textOf(message)),
      );
      expect(faults).toEqual([]);
    }),
    { numRuns: 300 },
  );
});

const presets = presetsAt(Date.UTC(2027, 0, 1));

test.each(presets)('the preset "$label" goes on whatever was chosen, and off again', (preset) => {
  const on = toggle(preset, preset.clears ? { noindex: '', nosnippet: '' } : {}, presets);
  expect(isOn(preset, on)).toBe(true);
  const content = written(formWith(on)).join();
  for (const name of Object.keys(preset.choices)) expect(content).toContain(name);
  expect(toggle(preset, toggle(preset, defaultMetaForm.allRobots, presets), presets)).toEqual({});
});

test('after any clicks on goals, the tag says just what is lit', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...presets)), (clicks) => {
      const choices = clicks.reduce((current, preset) => toggle(preset, current, presets), {});
      const lit = presets.filter((preset) => isOn(preset, choices)).flatMap((preset) => Object.keys(preset.choices));
      const inTag = resolveForm(formWith(choices)).rules.flatMap(({ settings }) =>
        settings.map(({ directive }) => directive.name),
      );
      expect(new Set(inTag)).toEqual(new Set(lit));
    }),
    { numRuns: 1000 },
  );
});

test('says that a directive is left out under a name that it does not work for', () => {
  const findings = findingsInForm(resolveForm(formWith({}, { otherbot: { 'ai-training': 'disallow' } })));
  expect(findings.map(({ message }) => textOf(message))).toEqual([
    'A choice is left out. `ai-training` is reported to work only under `bingbot`.',
  ]);
});

test('directives refer only to directives', () => {
  const named = directives.flatMap(({ needs, yieldsTo, permits, means }) => [needs, yieldsTo, permits, means].flat());
  expect(named.filter((name) => name && !findDirective(name))).toEqual([]);
});
