import { Parser } from 'htmlparser2';
import type { Finding } from '../../base/finding.ts';
import { InputError } from '../../base/input-error.ts';
import { code, say, type Message } from '../../base/message.ts';
import { formatNumber } from '../../base/wording.ts';
import { findCrawler } from '../../crawlers/catalogue/index.ts';
import { findDirective } from '../directives.ts';
import { ALL_ROBOTS } from '../engines.ts';
import { isRobotName } from '../rules.ts';
import { nameAndValue, readItem, splitDirectives, type Found } from './content.ts';

const HEAD_ELEMENTS = new Set('html head base link meta noscript script style template title'.split(' '));
const NOSNIPPET_ELEMENTS = new Set(['span', 'div', 'section']);
/** The parser spends time on each tag in proportion to the depth. Browsers stop nesting at about 500. */
const MAX_DEPTH = 2000;

type Attributes = Record<string, string>;

/** Reads the robots tags of a page or a fragment. Returns the text outside all elements. */
export function readHtml(html: string, found: Found): string {
  const open = new Map<string, number>();
  let depth = 0;
  let headEnder: string | undefined;
  let looseText = '';
  new Parser({
    onopentag(element, attributes) {
      if (!open.get('template')) {
        if (!HEAD_ELEMENTS.has(element) && !open.get('noscript')) headEnder ??= element;
        if (element === 'meta') readMeta(attributes, headEnder, found);
        if (element === 'meta' && !open.get('noscript')) found.findings.push(...checkRefresh(attributes));
        found.findings.push(...checkNosnippet(element, attributes['data-nosnippet']));
      }
      open.set(element, (open.get(element) ?? 0) + 1);
      if (++depth > MAX_DEPTH) {
        throw new InputError(
          `Elements nest deeper than the limit of ${formatNumber(MAX_DEPTH)}. Paste only the page’s head.`,
        );
      }
    },
    onclosetag(element) {
      open.set(element, (open.get(element) ?? 0) - 1);
      depth--;
    },
    ontext(text) {
      if (depth === 0) looseText += text;
    },
  }).end(html);
  return looseText;
}

function readMeta(attributes: Attributes, headEnder: string | undefined, found: Found): void {
  const robot = attributes.name?.trim().toLowerCase() ?? '';
  const items = splitDirectives(attributes.content ?? '');
  if (!addressesRobot(robot, items)) {
    const message = whyUnread(robot, attributes);
    if (message) found.findings.push({ code: 'meta-name', severity: 'warning', message });
    return;
  }
  found.rules.push({ robot, settings: items.flatMap((item) => readItem(item, found)), via: 'tag' });
  if (items.length === 0) {
    const message = say`The ${code(robot)} tag has nothing in a \`content\` attribute, so it does nothing.`;
    found.findings.push({ code: 'meta-bad-value', severity: 'error', message });
  }
  if (headEnder) {
    const message = say`The ${code(robot)} tag comes after ${code(`<${headEnder}>`)}, which ends the head. Google is reported to obey it there, but others may miss it. Move it up.`;
    found.findings.push({ code: 'meta-outside-head', severity: 'warning', message });
  }
}

/** What is wrong with a tag that was meant for robots, but that none will take for its own. */
function whyUnread(name: string, attributes: Attributes): Message | false {
  const misplaced = ['http-equiv', 'property'].find((key) => /^(?:x-)?robots(?:-tag)?$/i.test(attributes[key] ?? ''));
  if (misplaced) return say`A tag with ${code(`${misplaced}=`)} is not a robots tag. Write \`name="robots"\`.`;
  if (/^[“”‘’]/.test(name)) {
    return say`${code(`name=${name}`)} has curly quotes, so engines do not see the name. Use straight ones.`;
  }
  const names = name.split(/[ ,;]+/);
  return (
    names.length > 1 && names.some(isKnownRobot) && say`${code(name)} is not one name. Write a tag for each robot.`
  );
}

function isKnownRobot(name: string): boolean {
  return name === ALL_ROBOTS || (isRobotName(name) && findCrawler(name) !== undefined);
}

/** A free name counts if it sounds like a robot or holds a directive that is no everyday word, as `none` is. */
function addressesRobot(name: string, items: readonly string[]): boolean {
  if (isKnownRobot(name)) return true;
  const stated = items.map((item) => findDirective(nameAndValue(item)[0])).filter((known) => known !== undefined);
  const soundsLikeRobot = /bot|spider|crawl|slurp/.test(name);
  return isRobotName(name) && stated.some(({ offer }) => offer !== undefined || soundsLikeRobot);
}

function checkRefresh({ 'http-equiv': header, content = '' }: Attributes): Finding[] {
  const target = /^\s*[\d.]+\s*[;,]\s*(?:url\s*=\s*)?['"]?([^'"]+)/i.exec(content)?.[1]?.trim();
  if (header?.toLowerCase() !== 'refresh' || !target) return [];
  const message = say`The page sends visitors on to ${code(target)}. Google takes that for a redirect, which the table leaves out: read that page too.`;
  return [{ code: 'meta-refresh', severity: 'warning', message }];
}

function checkNosnippet(element: string, value: string | undefined): Finding[] {
  if (value === undefined) return [];
  return [
    !NOSNIPPET_ELEMENTS.has(element) &&
      say`Google ignores \`data-nosnippet\` on ${code(`<${element}>`)}. Put it on a \`span\`, \`div\` or \`section\`.`,
    value.toLowerCase() === 'false' && '`data-nosnippet="false"` still hides the text. Remove the attribute instead.',
  ]
    .filter((message) => message !== false)
    .map((message) => ({ code: 'nosnippet-attribute', severity: 'warning', message }));
}
