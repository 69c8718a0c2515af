import type { Agent } from '../../crawlers/crawler.ts';
import { parse, type Robots } from '../../robots/parse.ts';
import type { CheckedEdit } from '../attempt.ts';
import { Revision } from '../revision.ts';
import { addSitemap, withSitemapsOf } from '../sitemaps.ts';
import { sitemapLines } from '../../robots/records.ts';
import { replaceWhole, type TextEdit } from '../text-edit.ts';

interface Common {
  readonly title: string;
  /** What it does, in a sentence or two. */
  readonly about: string;
  /** Where such a site usually keeps its sitemap. Without it, no Sitemap line is written. */
  readonly sitemap?: string;
  readonly asksForCrawler?: boolean;
}

/** One with `lines` replaces the text, and one with `add` adds to it. */
export type Template = Common &
  ({ readonly lines: (crawler: Agent) => string[] } | { readonly add: (robots: Robots) => CheckedEdit });

export interface TemplateOptions {
  /** The site's origin, if known. */
  readonly site: string | null;
  readonly crawler: Agent;
}

/** The edits that apply a template to a file. */
export function applyTemplate(template: Template, robots: Robots, { site, crawler }: TemplateOptions): TextEdit[] {
  const revision = new Revision('add' in template ? robots : parse(`${template.lines(crawler).join('\n')}\n`));
  if ('add' in template) revision.apply(template.add(robots).edits);
  if (site && template.sitemap && sitemapLines(revision.robots).length === 0) {
    revision.apply(addSitemap(revision.robots, site + template.sitemap).edits);
  }
  if ('add' in template) return revision.edits;
  return replaceWhole(robots.text, template.sitemap ? withSitemapsOf(robots, revision.robots) : revision.text);
}

export const allow = (...paths: string[]): string[] => paths.map((path) => `Allow: ${path}`);
export const disallow = (...paths: string[]): string[] => paths.map((path) => `Disallow: ${path}`);
