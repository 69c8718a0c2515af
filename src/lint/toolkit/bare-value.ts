import { findCrawler } from '../../crawlers/catalogue/index.ts';
import type { Field } from '../../robots/fields.ts';

/** A line without a colon may be prose, such as `Allow everything` or `User agent list`. Its value tells. */
export function isValueOf(field: Field, value: string): boolean {
  return field === 'User-agent' ? value === '*' || findCrawler(value) !== undefined : /^[/*\d]|=/.test(value);
}
