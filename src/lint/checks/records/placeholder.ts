import { code, say } from '../../../base/message.ts';
import type { Check } from '../../toolkit/check.ts';
import { REMOVE_RULE, withoutRule } from '../../toolkit/remedies.ts';
import { RFC } from '../../toolkit/sources.ts';

const THING = '(?:folder|directory|dir|path|file|url)';
/** A single word in brackets, as in `/[slug]`, may be a route's own name, and `/your-orders/` is a real page. */
const IN_PATH = new RegExp(
  [
    String.raw`(?<=^|/)[[<{](?:${THING}|[a-z]{2,}(?:[-_ ][a-z]{2,})+)[\]>}](?=[/.$]|$)`,
    String.raw`(?<=/)your[-_]?(?:(?:private|public|secret)[-_]?)?${THING}(?:[-_]?name)?(?=[/.$]|$)`,
    String.raw`(?<=^/)path[-/]to[-/].+`,
    String.raw`(?<=\w/)(?:…|\.{3})$`,
  ].join('|'),
  'i',
);
const AS_NAME =
  /^[[<{].{0,40}\b(?:name|your|agent|crawler)\b.{0,40}[\]>}]$|^(?:your[-_ ]?bot|(?:bot|crawler|agent)[-_ ]?name)$/i;

export const placeholder: Check = {
  code: 'placeholder',
  severity: 'warning',
  explanation:
    'A guide writes something like `/[your-folder]/` where your own folder’s name should go. Crawlers take it letter for letter.',
  source: RFC,
  isRootCause: true,
  *find(file) {
    for (const line of file.rules) {
      const found = IN_PATH.exec(line.value)?.[0];
      if (!found) continue;
      const verb = line.lenientField === 'Allow' ? 'opens' : 'blocks';
      yield {
        line,
        severity: /^[/*]/.test(line.value) ? 'warning' : 'error',
        message: say`${code(found)} looks like a placeholder, so this rule ${verb} no real page. Write your own path in its place.`,
        choices: [withoutRule(file, line, REMOVE_RULE, ({ value }) => IN_PATH.test(value))],
      };
    }
    for (const line of file.records('User-agent').filter(({ value }) => AS_NAME.test(value))) {
      yield {
        line,
        message: say`${code(line.value)} looks like a placeholder, so no crawler follows these rules. Write a crawler’s name in its place, or \`*\` for all.`,
      };
    }
  },
};
