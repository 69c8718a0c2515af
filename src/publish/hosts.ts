import type { HeaderSender } from './config.ts';
import { anyOf } from './pattern.ts';
import type { Scope } from './scope.ts';

function headersFile(values: readonly string[], scope: Scope): string {
  const paths =
    scope.kind === 'types'
      ? scope.types.map((type) => `/*.${type}`)
      : [`${scope.kind === 'folder' ? encodeURI(scope.folder) : '/'}*`];
  return paths.map((path) => [path, ...values.map((value) => `  X-Robots-Tag: ${value}`)].join('\n')).join('\n\n');
}

/** An entry for Vercel or Next.js. Of two values for one key only the last is sent, so they share a line. */
function routeEntry(values: readonly string[], scope: Scope): object {
  return { source: routePattern(scope), headers: [{ key: 'X-Robots-Tag', value: values.join(', ') }] };
}

function routePattern(scope: Scope): string {
  if (scope.kind === 'site') return '/(.*)';
  if (scope.kind === 'types') return String.raw`/(.*\.${anyOf(scope.types)})`;
  // These hosts serve a folder's own page without the slash. The usual `/:path*` would miss addresses that end in one.
  return `${encodeURI(scope.folder.slice(0, -1)).replace(/[()+]/g, '\\$&')}(/.*)?`;
}

export const netlify: HeaderSender = {
  id: 'netlify',
  label: 'Netlify',
  sendHeader: (values, scope) => ({
    where: 'Put this in a file named `_headers` in the publish directory.',
    text: headersFile(values, scope),
    caution: 'It covers static files only, not functions, proxies or pages rendered on the server, and every deploy.',
  }),
};

export const cloudflare: HeaderSender = {
  id: 'cloudflare',
  label: 'Cloudflare',
  sendHeader: (values, scope) => ({
    where: 'Put this in a file named `_headers` among the static assets of the Pages or Workers project.',
    text: headersFile(values, scope),
    caution:
      'It does not cover responses made by Functions or Worker code. Cloudflare joins the values of all rules that ' +
      'match, so keep those without a robot’s name first in the file.',
  }),
};

export const vercel: HeaderSender = {
  id: 'vercel',
  label: 'Vercel',
  sendHeader: (values, scope) => ({
    where: 'Put this in `vercel.json`, or add the entry to the `headers` that it has.',
    text: JSON.stringify({ headers: [routeEntry(values, scope)] }, null, 2),
    caution: 'Preview deployments are reported to be kept out of search already, unless they use your own domain.',
  }),
};

export const nextConfig: HeaderSender = {
  id: 'next',
  label: 'Next.js',
  sendHeader: (values, scope) => ({
    where: 'Put this in `next.config.mjs`, or add the entry to the `headers()` that it has.',
    text: [
      'export default {',
      `  headers: async () => ${JSON.stringify([routeEntry(values, scope)], null, 2).replaceAll('\n', '\n  ')},`,
      '};',
    ].join('\n'),
    caution: 'A static export sends no headers. Where two entries match an address, only the last one counts.',
  }),
};
