import { basename } from 'node:path';
import { InputError } from '../../base/input-error.ts';
import { textOf } from '../../base/message.ts';
import { count, listOf } from '../../base/wording.ts';
import { findProblems } from '../../lint/find-problems.ts';
import type { LintContext, Place, Problem } from '../../lint/toolkit/problem.ts';
import { vetted } from '../../lint/vet.ts';
import { parse, type Robots } from '../../robots/parse.ts';
import { readAddress } from '../../url/site.ts';
import { isAddress, STDIN } from '../files.ts';
import { annotation } from '../github.ts';
import { readRobots } from '../robots-input.ts';
import { note, printable, printLines, styled, toJson } from '../terminal.ts';
import type { ListOptions } from '../url-input.ts';

export interface LintOptions extends ListOptions {
  readonly fix?: boolean;
  readonly site?: string;
  readonly format: 'text' | 'json' | 'github';
}

interface PlainProblem extends Omit<Problem, 'message'> {
  readonly message: string;
  readonly fixable: boolean;
}

const COLOURS = { error: 'red', warning: 'yellow', note: 'blue' } as const;
/** How much of a long line is shown before and after the start of its problem. */
const [BEFORE, AFTER] = [40, 80];

export async function lint(argument: string, options: LintOptions): Promise<boolean> {
  if (options.fix && isAddress(argument)) throw new InputError('--fix needs a file: it cannot write to a site.');
  const input = await readRobots(argument);
  const { name, file } = input;
  const list = options.urls && (await (await import('../url-input.ts')).readLists(options));
  let context: LintContext = {
    urls: list && [list.build()],
    site: options.site === undefined ? input.site : readAddress(options.site).origin,
    fileName: argument === STDIN || argument.startsWith('/dev/') || input.site ? null : basename(argument),
    encoding: file.encoding,
  };
  let robots = file.encoding === 'utf-8' ? input.robots : parse(file.text);
  if (options.fix) {
    robots = await (await import('../fix-file.ts')).fixFile(argument, input, robots, context);
    context = { ...context, encoding: 'utf-8' };
  }

  const problems = findProblems(robots, context).map((problem): PlainProblem => {
    const certain = problem.fixes.filter(({ automatic }) => automatic);
    const fixable = vetted(robots, certain, context).some(({ automatic }) => automatic);
    return { ...problem, message: textOf(problem.message), fixable };
  });
  const lines = FORMATS[options.format](problems, name, robots);
  // Standard output already holds the fixed text.
  if (options.fix && argument === STDIN) process.stderr.write(`${lines.join('\n')}\n`);
  else await printLines(lines);
  const mendable = options.fix || input.site ? 0 : problems.filter(({ fixable }) => fixable).length;
  if (mendable > 0 && options.format === 'text') note(`--fix can mend ${count(mendable, 'problem')}.`);
  return problems.some(({ severity }) => severity === 'error');
}

const FORMATS: Record<LintOptions['format'], (problems: PlainProblem[], file: string, robots: Robots) => string[]> = {
  text: (problems, file, robots) => [
    ...problems.flatMap((problem) => {
      const { line, column, severity, code } = problem;
      const where = styled('bold', `${printable(file)}:${line}:${column}`);
      const what = `${styled(COLOURS[severity], severity)}: ${printable(messageOf(problem))}`;
      return [`${where}: ${what} ${styled('dim', `[${code}]`)}`, ...excerpt(robots, problem), ''];
    }),
    summary(problems),
  ],
  json: (problems, file) => [
    toJson(
      problems.map((problem) => {
        const { code, severity, line, column, message, explanation, source, fixable } = problem;
        const others = problem.others.map((place) => ({ line: place.line, column: place.column }));
        return {
          file,
          line,
          column,
          severity,
          code,
          message,
          explanation,
          source,
          others,
          fixable,
        };
      }),
    ),
  ],
  github: (problems, file) => [
    ...problems.map((problem) => {
      const { severity, line, column: col, code: title } = problem;
      return annotation(severity === 'note' ? 'notice' : severity, { file, line, col, title }, messageOf(problem));
    }),
    summary(problems),
  ],
};

function messageOf({ message, others }: PlainProblem): string {
  const lines = others.map(({ line }) => String(line));
  return lines.length === 0 ? message : `${message} Also on line${lines.length > 1 ? 's' : ''} ${listOf(lines, 10)}.`;
}

function excerpt(robots: Robots, { line, from, to }: Place): string[] {
  const whole = robots.lines[line - 1]!;
  const [start, end] = [Math.max(whole.from, from - BEFORE), Math.min(whole.to, from + AFTER)];
  const part = (first: number, last: number): string => printable(robots.text.slice(first, Math.min(last, end)));
  const lead = (start > whole.from ? '…' : '') + part(start, from);
  const gutter = String(line).padStart(5);
  return [
    `${gutter} | ${lead}${part(from, end)}${end < whole.to ? '…' : ''}`,
    `${' '.repeat(gutter.length)} | ${' '.repeat(lead.length)}${'^'.repeat(Math.max(1, part(from, to).length))}`,
  ];
}

function summary(problems: readonly PlainProblem[]): string {
  const totals = Object.keys(COLOURS).flatMap((severity) => {
    const { length } = problems.filter((problem) => problem.severity === severity);
    return length > 0 ? [count(length, severity)] : [];
  });
  return totals.length > 0 ? `${listOf(totals)}.` : 'No problems.';
}
