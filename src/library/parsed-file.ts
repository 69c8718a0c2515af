import { parseBytes } from '../robots/file.ts';
import { parse, type Robots as Rules } from '../robots/parse.ts';
import { crawlDelayOf, sitemapLines } from '../robots/records.ts';
import type { RuleSet } from '../robots/rule-set.ts';
import { checkAgent, checkOptions, checkOrder, kindOf, wrongArgument } from './arguments.ts';
import type { CheckOptions, Content, Robots, Verdict } from './types.ts';

/** The rules that stand in when a site cannot be asked. They bind every crawler, even one that `*` does not address. */
const BLOCK_ALL = 'User-agent: *\nDisallow: /';

/** What callers hold as `Robots`. It keeps the parser's workings out of their reach. */
export class ParsedFile implements Robots {
  readonly #rules: Rules;
  readonly #isUnreachable: boolean;

  private constructor(rules: Rules, isUnreachable = false) {
    this.#rules = rules;
    this.#isUnreachable = isUnreachable;
  }

  static read(name: string, content: Content): ParsedFile {
    if (typeof content === 'string') return new ParsedFile(parse(content));
    const kind = kindOf(content);
    if (kind !== 'Uint8Array' && kind !== 'ArrayBuffer')
      throw wrongArgument(name, 'a robots.txt as a string or a Uint8Array', content);
    return new ParsedFile(parseBytes(ArrayBuffer.isView(content) ? content : new Uint8Array(content)));
  }

  static unreachable(): ParsedFile {
    return new ParsedFile(parse(BLOCK_ALL), true);
  }

  static from(name: string, file: Robots | Content): ParsedFile {
    return file instanceof ParsedFile ? file : ParsedFile.read(name, file as Content);
  }

  /** The file as it is written, which is empty where none came. */
  static written(file: ParsedFile): Rules {
    return file.#isUnreachable ? parse('') : file.#rules;
  }

  static rulesFor(file: ParsedFile, agent: string, options: CheckOptions | undefined): RuleSet {
    return file.#rules.policy(file.#readerFor(agent, options), options?.dialect).ruleSet;
  }

  get sitemaps(): string[] {
    return [...new Set(sitemapLines(this.#rules).map(({ value }) => value))].filter((value) => value !== '');
  }

  check(url: string | URL, agent: string, options?: CheckOptions): Verdict {
    const reader = this.#readerFor(agent, options);
    const address = typeof url === 'string' ? url : hrefOf(url);
    checkOrder(address, agent);
    const verdict = this.#rules.check(address, reader, options);
    return this.#isUnreachable ? { ...verdict, line: null } : verdict;
  }

  crawlDelay(agent: string): number | null {
    checkAgent(agent);
    return crawlDelayOf(this.#rules.policy(agent));
  }

  /** Checks the arguments, and gives the name whose rules apply. */
  #readerFor(agent: string, options: CheckOptions | undefined): string {
    checkAgent(agent);
    checkOptions(options);
    return this.#isUnreachable ? '*' : agent;
  }
}

function hrefOf(url: URL): string {
  if (kindOf(url) !== 'URL') throw wrongArgument('url', 'a string or a URL', url);
  return url.href;
}
