import { InputError } from '../base/input-error.ts';
import { code, say } from '../base/message.ts';
import type { HeaderSender } from './config.ts';
import { anyOf } from './pattern.ts';
import type { PageScope, PartOfSite, Scope } from './scope.ts';

function pathAlone({ path, query }: PageScope): string {
  if (!query) return path;
  throw new InputError(
    say`The rules for this host do not look at the query, so every address of ${code(path)} would get the header. Use the tag, or leave the query out to cover them all.`,
  );
}

/** The paths that head the blocks of a `_headers` file. `inFolder` is what follows a folder's name in them. */
function blockPaths(scope: Scope, inFolder: readonly string[]): string[] {
  if (scope.kind === 'site') return ['/*'];
  if (scope.kind === 'types') return scope.types.map((type) => `/*.${type}`);
  if (scope.kind === 'folder') return inFolder.map((rest) => encodeURI(scope.folder) + rest);
  const path = pathAlone(scope);
  const syntax = /:|\/\/|[\\"<>`{}^]/.exec(path)?.[0];
  if (syntax) throw new InputError(say`A \`_headers\` file cannot name an address that holds ${code(syntax)}.`);
  return [path];
}

function headersFile(values: readonly string[], paths: readonly string[]): string {
  return paths.map((path) => [path, ...values.map((value) => `  X-Robots-Tag: ${value}`)].join('\n')).join('\n\n');
}

/** The headers of an entry for Vercel or Next.js. Of two values for one key only the last is sent, so they share a line. */
function entryHeaders(values: readonly string[]): object[] {
  return [{ key: 'X-Robots-Tag', value: values.join(', ') }];
}

function routeSource(scope: PartOfSite): string {
  const plain = (path: string): string => path.replace(/[(){}+:\\]/g, '\\$&');
  if (scope.kind === 'page') return plain(pathAlone(scope));
  if (scope.kind === 'types') return String.raw`/(.*\.${anyOf(scope.types)})`;
  // These hosts serve a folder's own page without the slash. On Vercel, `/:path*` would miss addresses that end in one.
  return `${plain(encodeURI(scope.folder.slice(0, -1)))}(/.*)?`;
}

/** Next.js puts its `basePath` and language before a source, and takes a last slash after it. */
function nextRoute(scope: Scope): object {
  // `/(.*)` would then miss the home page.
  if (scope.kind === 'site') return { source: '/:path*' };
  if (scope.kind === 'types') return { source: routeSource(scope) };
  // The user's address has the base path in it already.
  return { source: routeSource(scope).replace(/(?<=.)\/$/, ''), basePath: false };
}

export const netlify: HeaderSender = {
  id: 'netlify',
  label: 'Netlify',
  matching: {
    ignoresCase: ['page', 'folder', 'types'],
    ignoresLastSlash: true,
    coversBareFolder: true,
    dotIsWildcard: true,
  },
  sendHeader: (values, scope) => ({
    where: 'Add this to the file named `_headers` in the publish directory.',
    // Netlify's parser lets `/drafts/*` match `/drafts-old`.
    text: headersFile(values, blockPaths(scope, ['', ':name', ':name/*'])),
    caution: 'It covers static files only, not functions, proxies or pages rendered on the server, and every deploy.',
  }),
};

export const cloudflare: HeaderSender = {
  id: 'cloudflare',
  label: 'Cloudflare',
  matching: {},
  sendHeader: (values, scope) => ({
    where:
      'Add this to the file named `_headers` among the static assets of the Pages or Workers project. If it already ' +
      'has a block for the same path, add the indented lines to that existing block instead.',
    text: [
      '# If this file already has a block for the same path, add the indented lines to it.',
      '# Only the last block for a path counts: a second would drop the headers of the first.',
      headersFile(values, blockPaths(scope, ['*'])),
    ].join('\n'),
    caution:
      'It does not cover responses made by Functions or Worker code. By default `/page.html` redirects to `/page`, ' +
      'which is then the address to name. Values from different paths are joined, so keep those without a robot’s ' +
      'name first in the file.',
  }),
};

export const vercel: HeaderSender = {
  id: 'vercel',
  label: 'Vercel',
  matching: { coversBareFolder: true },
  sendHeader(values, scope) {
    const source = scope.kind === 'site' ? '/(.*)' : routeSource(scope);
    return {
      where: 'Put this in `vercel.json`, or add the entry at the end of the `headers` that it has.',
      text: JSON.stringify({ headers: [{ source, headers: entryHeaders(values) }] }, null, 2),
      caution:
        'It may replace this header where an earlier entry sets it. Preview deployments are reported to be kept out of ' +
        'search already, unless they use your own domain.',
    };
  },
};

export const nextConfig: HeaderSender = {
  id: 'next',
  label: 'Next.js',
  matching: { ignoresCase: ['page', 'folder', 'types'], ignoresLastSlash: true, coversBareFolder: true },
  sendHeader(values, scope) {
    const entries = JSON.stringify([{ ...nextRoute(scope), headers: entryHeaders(values) }], null, 2);
    const languages =
      scope.kind === 'page' || scope.kind === 'folder'
        ? ' With `i18n` in the configuration, the entry covers every language: leave the language and any base path out of `source`, and delete the `basePath` line.'
        : '';
    return {
      where: 'Put this in `next.config.mjs`, or add the entry at the end of the `headers()` that it has.',
      text: ['export default {', `  headers: async () => ${entries.replaceAll('\n', '\n  ')},`, '};'].join('\n'),
      caution: `A static export sends no headers. Where two entries set this header for an address, only the last one counts.${languages}`,
    };
  },
};
