import type { Finding } from '../../base/finding.ts';
import { code, say, type Message } from '../../base/message.ts';
import { findDirective } from '../directives.ts';
import type { RobotRule, Setting } from '../rules.ts';

/** What has been found so far. The readers add to it. */
export interface Found {
  readonly rules: RobotRule[];
  readonly findings: Finding[];
}

/** A comma ends a directive unless a bare number follows it within a date: "Wed, 03 Dec 2025". */
export function splitDirectives(content: string): string[] {
  const items: string[] = [];
  let inDate = false;
  for (const piece of content.split(',')) {
    if (inDate && /^\s*\d+(?![\da-z])/i.test(piece)) items.push(`${items.pop()},${piece}`);
    else {
      items.push(piece);
      inDate = /unavailable_after/i.test(piece);
    }
  }
  return items.map((item) => item.trim()).filter(Boolean);
}

/** Splits at the first colon. The name comes back in lower case. */
export function nameAndValue(item: string): [name: string, value: string] {
  const colon = item.includes(':') ? item.indexOf(':') : item.length;
  return [item.slice(0, colon).trim().toLowerCase(), item.slice(colon + 1).trim()];
}

/** The settings that an item gives. What cannot be used is named in the findings. */
export function readItem(item: string, { findings }: Found): Setting[] {
  const words = item
    .replace(/: +/g, ':')
    .split(/[\s;]+/)
    .filter(Boolean);
  const settings = words.map(settingIn).filter((setting) => setting !== null);
  if (words.length > 1 && settings.length === words.length) {
    const message = say`${code(item)} lacks commas. It is read here as separate directives, but an engine may ignore it.`;
    findings.push({ code: 'meta-separator', severity: 'warning', message });
    return settings;
  }
  const setting = settingIn(item) ?? (words.length === 1 ? settings[0] : null);
  if (setting) return [setting];
  const directive = findDirective(nameAndValue(item)[0].split(/[\s=]/, 1).join(''));
  const expected = directive?.value ? `a colon and ${directive.value.expected}` : 'no value';
  findings.push(
    directive
      ? { code: 'meta-bad-value', severity: 'error', message: say`${code(item)} is ignored: it takes ${expected}.` }
      : {
          code: 'meta-unknown',
          severity: 'warning',
          message: say`${code(item)} is not a known directive.${hint(item)}`,
        },
  );
  return [];
}

function settingIn(item: string): Setting | null {
  const [name, text] = nameAndValue(item);
  const directive = findDirective(name);
  const value = directive?.value ? directive.value.read(text) : text === '' ? '' : null;
  return directive && value !== null ? { directive, value } : null;
}

function hint(item: string): Message {
  const meant = findDirective(item.toLowerCase().replace(/[^a-z]/g, ''));
  return meant ? say` Did you mean ${code(meant.name)}?` : '';
}
