import { originOf } from '../../url/site.ts';
import type { LintedFile } from './linted-file.ts';

export function isFullUrl(value: string): boolean {
  return /^https?:\/\//i.test(value) && originOf(value) !== null;
}

/** The site's origin as the user gave it, or else as the first sitemap suggests. */
export function siteOf(file: LintedFile): string | null {
  return file.context.site ?? originOf(file.records('Sitemap').find(({ value }) => isFullUrl(value))?.value ?? '');
}
