import type { Refusal } from '../refusal.ts';

/** A file that blocks the named robots wholly and lets the rest in. */
export const blocking = (...names: string[]) => `${names.map((name) => `User-agent: ${name}\n`).join('')}Disallow: /\n`;

export const sending = (name: string) => `Mozilla/5.0 (compatible; ${name}/1.0; +https://example.com/about)`;

export const ODD_NAMES = [
  'Odd Name Bot',
  'a"b',
  "it's",
  'dot.bot',
  'c++',
  'x(y|z)',
  '[a-z]+',
  'back\\slash\\',
  '$host',
  '${HOME}',
  '{$HOME}',
  '{host}',
  '%{HTTP_HOST}%1',
  '<b>(`;}',
  '!bang',
];

export function catches({ patterns }: Refusal) {
  const expressions = patterns.map((pattern) => new RegExp(pattern, 'i'));
  return (header: string) => expressions.some((expression) => expression.test(header));
}
