export type { DialectName } from './crawlers/dialects.ts';
export { compare, IncompleteComparison, type Change } from './analysis/compare-for-crawler.ts';
export { parse, type CheckOptions, type Robots, type Verdict } from './robots/parse.ts';
export { lint, type Fix, type LintContext, type Problem, type Severity } from './lint/index.ts';
