import { InputError } from '../base/input-error.ts';
import { code, say } from '../base/message.ts';
import { namesIn } from '../crawlers/resolve.ts';
import { withoutPasswords } from '../url/passwords.ts';
import { pathAsUrl, splitUrl } from '../url/request-path.ts';
import type { Expectation } from './expectations.ts';

const VERSION = '1';
const HEADER = [
  '# Robotsmith expectations. Each line: allowed or blocked, a crawler (* for any other robot), a URL.',
  `version ${VERSION}`,
  '',
];
const URL_START = /^(?:https?:\/)?\//i;
/** A name in quotes, with `""` for a quote in it, is one word whatever it holds. */
const WORD = /"(?:[^"]|"")*"(?=\s|$)|\S+/g;

/** Reads an expectations file. One without a version line is version 1. */
export function readExpectations(text: string): Expectation[] {
  return text.split(/\r\n|\r|\n/).flatMap((line, index) => {
    const words = line.match(WORD) ?? [];
    const comment = words.findIndex((word) => word.startsWith('#'));
    const [first, ...rest] = comment < 0 ? words : words.slice(0, comment);
    const refuse = (reason: string): never => {
      throw new InputError(say`Line ${index + 1}, ${code(withoutPasswords(line.trim()))}, ${reason}.`);
    };
    if (!first) return [];
    const keyword = first.toLowerCase().replace(/:$/, '');
    if (keyword === 'version') {
      return rest.join() === VERSION ? [] : refuse(`is not version ${VERSION}, the one that this release reads`);
    }
    if (keyword !== 'allowed' && keyword !== 'blocked') refuse('must start with `allowed` or `blocked`');
    const urlAt = rest.findIndex((word) => URL_START.test(word));
    if (urlAt < 0) refuse('has no URL starting with `/`, `http://` or `https://`');
    if (urlAt === 0) refuse('names no crawler before its URL');
    if (rest.findLastIndex((word) => URL_START.test(word)) > urlAt) refuse('has more than one URL');
    if (urlAt < rest.length - 1) refuse('goes on after its URL: write a space as `%20`, and `#` before a note');
    const name = rest.slice(0, urlAt).join(' ');
    const quoted = urlAt === 1 ? /^"(.*)"$/.exec(name)?.[1]?.replaceAll('""', '"') : undefined;
    const expectation = { agent: quoted ?? name, url: rest[urlAt]!, allowed: keyword === 'allowed' };
    // Release 1.0.0 saved such a name without quotes, in exactly this layout.
    const isOneName = quoted !== undefined || (text.startsWith(HEADER[0]!) && line === lineOf(expectation, name));
    if (!isOneName && namesIn(name).length > 1) refuse('names more than one crawler');
    return [expectation];
  });
}

export function writeExpectations(expectations: readonly Expectation[]): string {
  const lines = expectations.map((expectation) => {
    const name = expectation.agent.replace(/[\r\n]/g, ' ');
    const isPlain = /^[\w*.-]+(?: [\w.-]+)*$/.test(name) && namesIn(name).length === 1;
    return lineOf(expectation, isPlain ? name : `"${name.replaceAll('"', '""')}"`);
  });
  return `${[...HEADER, ...lines].join('\n')}\n`;
}

function lineOf({ url, allowed }: Expectation, name: string): string {
  return `${allowed ? 'allowed' : 'blocked'}  ${name.padEnd(12)}  ${asOneWord(withoutPasswords(url))}`;
}

function asOneWord(url: string): string {
  if (URL_START.test(url) && !/\s/.test(url)) return url;
  const { scheme, host, path } = splitUrl(url);
  return /^\S+$/.test(host) ? `${scheme === 'http' ? scheme : 'https'}://${host}${path}` : pathAsUrl(path);
}
