import { catalogue } from '../../../crawlers/catalogue/index.ts';
import type { Crawler } from '../../../crawlers/crawler.ts';
import { resolveAgent } from '../../../crawlers/resolve.ts';
import type { LintedFile } from '../../toolkit/linted-file.ts';
import { namedBlockOf } from '../../toolkit/site-blocks.ts';

export const sharedToken = resolveAgent('__usage_ai-training');

const trainers = catalogue.filter(({ purpose }) => purpose === 'ai-training');

/** The AI training crawlers that the file names and wholly blocks. */
export function blockedTrainers(file: LintedFile): Crawler[] {
  return trainers.filter((crawler) => namedBlockOf(file, crawler));
}
