import { readScope } from '../scope.ts';

const typed = (kind, text = '') => readScope({ scope: { kind, folder: text, types: text }, pageUrl: text });

export const site = typed('site');
export const page = (text: string) => typed('page', text);
export const folder = (text: string) => typed('folder', text);
export const types = (text: string) => typed('types', text);

/** Addresses in and around the scopes that the tests use, on which a platform and `reachOf` have to agree. */
export const NEAR_MISSES = `
  / /?p=2 /a.pdf /a.pdf/ /a.pdf?v=2 /A.PDF /a.pdf.html /apdf /b/a.pdf /?file=a.pdf /convert-to-pdf /b.tar.gz /b.tarxgz
  /about /about/ /About /about?x /about/us /about-us
  /private /private/ /private/a /private/a/ /private/a/b/c.pdf /Private/a /private-not /b/private/
`
  .trim()
  .split(/\s+/);
