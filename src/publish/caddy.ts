import { REFUSAL_COMMENT, type Server } from './config.ts';
import { anyOf, literal } from './pattern.ts';
import { exactMatching } from './reach.ts';
import { requestPattern, scopeName, type PartOfSite } from './scope.ts';

const WHERE = 'Put this in the site’s block of the Caddyfile, outside any `handle` or `route`, and reload Caddy.';

function condition(scope: PartOfSite): string {
  if (scope.kind === 'page') return `vars_regexp {http.request.orig_uri} "^${requestPattern(scope)}"`;
  // Caddy sets headers before it rewrites, so the decoded path will do. Its plain `path` matcher would ignore case.
  const pattern = scope.kind === 'folder' ? `^${literal(scope.folder)}` : String.raw`(?i)\.${anyOf(scope.types)}$`;
  return `path_regexp "${pattern}"`;
}

export const caddy: Server = {
  id: 'caddy',
  label: 'Caddy',
  matching: exactMatching,
  sendHeader(values, scope) {
    const matcher = scope.kind === 'site' ? '' : `@${scopeName(scope)} `;
    const definition = scope.kind === 'site' ? [] : [matcher + condition(scope)];
    return {
      where: WHERE,
      text: [...definition, ...values.map((value) => `header ${matcher}+X-Robots-Tag "${value}"`)].join('\n'),
      caution: 'Keep the quotes. Without them Caddy may send no header, and reports no error.',
    };
  },
  refuse: (patterns, status) => ({
    where: WHERE,
    text: [
      REFUSAL_COMMENT,
      '@refused_robot {',
      `\theader_regexp User-Agent "(?i)${patterns.join('|')}"`,
      '\tnot vars {http.request.orig_uri.path} /robots.txt',
      '}',
      '# The rewrite keeps a handle block for some path from answering first.',
      'rewrite @refused_robot /refused-robot',
      'handle @refused_robot {',
      `\trespond ${status}`,
      '}',
    ].join('\n'),
    caution: 'Keep it above any `handle` or `rewrite` that has a named matcher.',
  }),
};
