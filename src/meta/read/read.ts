import type { Finding } from '../../base/finding.ts';
import { InputError } from '../../base/input-error.ts';
import { formatBytes } from '../../base/wording.ts';
import { checkRules } from '../checks.ts';
import { findDirective } from '../directives.ts';
import { ALL_ROBOTS } from '../engines.ts';
import type { MetaForm } from '../form.ts';
import { ranked } from '../ranked.ts';
import { combine, isDefault, type RobotRule } from '../rules.ts';
import { nameAndValue, splitDirectives, type Found } from './content.ts';
import { headersIn, readHeaderValue, type Header } from './headers.ts';
import { readHtml } from './html.ts';

const MAX_PAGE_LENGTH = 10 * 1024 * 1024;
const MAX_ROBOTS = 100;
/** Not the `<https://…>` of a Link header. */
const HTML_START = /<(?:[!?]|[a-z][a-z\d-]*[\s/>])/i;

/** What a page says to robots. */
export interface PageReading {
  readonly rules: readonly RobotRule[];
  readonly findings: readonly Finding[];
  /** The same rules as the form holds them. Where they contradict each other, the stricter stands. */
  readonly form: Pick<MetaForm, 'allRobots' | 'bots'>;
}

/** Reads tags, a whole page, response headers, headers followed by a page, or a bare list of directives. */
export function readPasted(text: string): PageReading {
  refuseIfHuge(text);
  const found: Found = { rules: [], findings: [] };
  const start = text.search(HTML_START);
  const leading = headersIn(start < 0 ? text : text.slice(0, start));
  const looseText = readHtml(leading ? (start < 0 ? '' : text.slice(start)) : text, found);
  const headers = [...(leading ?? []), ...(headersIn(looseText ?? '') ?? [])];
  if (!leading && looseText === null) {
    const isDirective = (item: string): boolean => nameAndValue(item).some((part) => findDirective(part));
    if (/[\r\n]/.test(text.trim()) || !splitDirectives(text).some(isDirective)) {
      throw new InputError('This is neither HTML nor response headers. Paste a tag, a page’s source or its headers.');
    }
    headers.push(['x-robots-tag', text]);
  }
  return complete(found, headers);
}

/** Reads a fetched page. Header names are in lower case. */
export function readResponse(headers: readonly Header[], body: string): PageReading {
  refuseIfHuge(body);
  const found: Found = { rules: [], findings: [] };
  if (!nonHtmlType(headers)) readHtml(body, found);
  return complete(found, headers);
}

function refuseIfHuge(text: string): void {
  if (text.length > MAX_PAGE_LENGTH) {
    throw new InputError(`This is over the limit of ${formatBytes(MAX_PAGE_LENGTH)}. Paste only the page’s head.`);
  }
}

function nonHtmlType(headers: readonly Header[]): string | undefined {
  return headers.find(([name, value]) => name === 'content-type' && !/html/i.test(value))?.[1];
}

function complete(found: Found, headers: readonly Header[]): PageReading {
  if (found.rules.length > 0 && nonHtmlType(headers)) {
    const message = 'The response is not HTML, so no engine looks for a tag in it. Send the header instead.';
    found.findings.push({ code: 'meta-non-html', severity: 'error', message });
    found.rules.length = 0;
  }
  for (const [name, value] of headers) if (name === 'x-robots-tag') readHeaderValue(value, found);
  const rules = found.rules.filter(({ settings }) => settings.length > 0);
  return { rules, form: formOf(rules), findings: ranked([...found.findings, ...checkRules(rules)]) };
}

function formOf(rules: readonly RobotRule[]): PageReading['form'] {
  const robots = new Set([ALL_ROBOTS, ...rules.map(({ robot }) => robot)]);
  if (robots.size > MAX_ROBOTS) throw new InputError(`This names more robots than the limit of ${MAX_ROBOTS}.`);
  const [general, ...bots] = [...robots].map((name) => {
    const settings = rules.filter(({ robot }) => robot === name).flatMap((rule) => rule.settings);
    return { name, choices: Object.fromEntries(combine(settings.filter((setting) => !isDefault(setting)))) };
  });
  return { allRobots: general!.choices, bots: bots.filter(({ choices }) => Object.keys(choices).length > 0) };
}
