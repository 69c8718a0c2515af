import { catalogue, findCrawler } from '../../../crawlers/catalogue/index.ts';
import type { Line } from '../../../robots/lines.ts';
import { action, type Remedy } from '../../toolkit/check.ts';
import type { LintedFile } from '../../toolkit/linted-file.ts';
import { withValues } from '../../toolkit/remedies.ts';

/** Real crawlers outside the catalogue whose names resemble one in it. */
const LOOKALIKES = /^(?:pinterest|slackbot|roverbot|snapbot|easouspider|aisearchbot|coccoc|webzio|semrushbot-\w+)$/i;

export const currentTokens: readonly string[] = catalogue.filter(({ retired }) => !retired).map(({ token }) => token);

/** The User-agent lines that name no crawler known to exist. */
export function unknownNames(file: LintedFile): Line[] {
  return file
    .records('User-agent')
    .filter(({ value }) => /^[\w.-]{3,}$/.test(value) && !findCrawler(value) && !LOOKALIKES.test(value));
}

export function withCrawlerName(file: LintedFile, line: Line, token: string): Remedy {
  return withValues(file, line, action('use-crawler-name', 'Use the crawler’s name'), [token]);
}

/** Once a crawler is named it drops the rules for all, so to mend only its name could open what they closed. */
export function hasWorkingRules(file: LintedFile, line: Line): boolean {
  return file.groupOf(line)?.rules.every(({ value }) => /^(?:[/*]|$)/.test(value)) ?? true;
}
