import { REFUSAL_COMMENT, type Server } from './config.ts';
import { exactMatching } from './reach.ts';
import { requestPattern } from './scope.ts';

export const apache: Server = {
  id: 'apache',
  label: 'Apache',
  matching: exactMatching,
  sendHeader(values, scope) {
    // THE_REQUEST is the request line, "GET /path HTTP/1.1", which rewrites leave alone.
    const condition = scope.kind === 'site' ? '' : ` "expr=%{THE_REQUEST} =~ m#^[A-Z]+ ${requestPattern(scope)}#"`;
    return {
      where: 'Put this in the `.htaccess` at the root of the site, or in its `<VirtualHost>`.',
      text: values.map((value) => `Header always add X-Robots-Tag "${value}"${condition}`).join('\n'),
      caution: 'It needs `mod_headers` and, in `.htaccess`, `AllowOverride FileInfo`.',
    };
  },
  refuse: (patterns, status) => ({
    where: 'Put this at the top of the `.htaccess` at the root of the site, above any other rewrite rule.',
    text: [
      REFUSAL_COMMENT,
      'RewriteEngine On',
      ...patterns.map(
        (pattern, index) =>
          `RewriteCond %{HTTP_USER_AGENT} "${pattern}" [NC${index < patterns.length - 1 ? ',OR' : ''}]`,
      ),
      String.raw`RewriteCond %{THE_REQUEST} "!^[A-Z]+ /robots\.txt[? ]"`,
      `RewriteRule ^ - [R=${status},L]`,
    ].join('\n'),
    caution:
      'It needs `mod_rewrite` and `AllowOverride FileInfo`. A folder whose own `.htaccess` has rewrite rules needs ' +
      'these lines too.',
  }),
};
