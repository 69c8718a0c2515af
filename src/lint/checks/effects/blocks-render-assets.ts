import { say, type Message } from '../../../base/message.ts';
import type { Rule } from '../../../robots/rule.ts';
import { action, type Check } from '../../toolkit/check.ts';
import { googlebot } from '../../toolkit/linted-file.ts';
import { pathOf, urlsOf } from '../../toolkit/phrases.ts';
import { withoutRule } from '../../toolkit/remedies.ts';

const ASSET = /\.(?:css|m?js|woff2?|ttf|otf)(?:\?|$)/;
/** Nobody renders these pages for search. */
const BACK_OFFICE = /admin/;

/** Where sites usually keep such files, each with the word by which a rule would single it out. */
const USUAL_PLACES: readonly (readonly [word: string, path: string])[] = [
  ['.css', '/style.css'],
  ['.js', '/app.js'],
  ['.woff', '/font.woff2'],
  ['_next', '/_next/static/chunks/app.js'],
  ['_nuxt', '/_nuxt/app.js'],
  ['_astro', '/_astro/style.css'],
  ['wp-content', '/wp-content/themes/site/style.css'],
  ['wp-content', '/wp-content/plugins/forms/style.css'],
  ['wp-includes', '/wp-includes/js/jquery/jquery.min.js'],
  ...['assets', 'static'].flatMap((word) =>
    ['app.js', 'css/style.css', 'js/app.js'].map((name) => [word, `/${word}/${name}`] as const),
  ),
  ...['css', 'styles', 'stylesheets'].map((word) => [word, `/${word}/style.css`] as const),
  ...['js', 'javascript', 'javascripts'].map((word) => [word, `/${word}/app.js`] as const),
  ['fonts', '/fonts/font.woff2'],
];

export const blocksRenderAssets: Check = {
  code: 'blocks-render-assets',
  severity: 'warning',
  explanation:
    'Google renders a page as a browser does. Without its styles, scripts and fonts, the page may look broken or empty, and is ranked that way.',
  source: 'https://developers.google.com/search/docs/crawling-indexing/robots/intro',
  watch:
    () =>
    ({ blocker, path }) =>
      blocker && ASSET.test(path) && !BACK_OFFICE.test(blocker.pattern) ? blocker : null,
  *find(file, sightings) {
    const examples = new Map<Rule, Message>(sightings.map((sighting) => [sighting.rule, urlsOf(sighting)]));
    for (const [word, path] of USUAL_PLACES) {
      const rule = file.rulesOf(googlebot).decide(path);
      if (rule?.allowed === false && rule.pattern.includes(word) && !examples.has(rule))
        examples.set(rule, say`files such as ${pathOf(path)}`);
    }
    const lines = new Set([...examples.keys()].map(({ line }) => line.number));
    for (const [{ line }, example] of examples) {
      yield {
        line,
        message: say`This rule keeps Googlebot from ${example}, which it needs to render your pages.`,
        choices: [withoutRule(file, line, action('remove-rule', 'Remove the rule'), ({ number }) => lines.has(number))],
      };
    }
  },
};
