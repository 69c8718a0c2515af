import { REFUSAL_COMMENT, type Server } from './config.ts';
import { exactMatching } from './reach.ts';
import { requestPattern, scopeName, type Scope } from './scope.ts';

const WHERE = 'Put this in the site’s `server` block, outside any `location`, and reload nginx.';

/** No directive of a stock nginx gets round this, so the advice travels with the lines. */
const INHERITANCE = [
  '# A block with an add_header inherits none from above. If this is the first one in',
  '# this server, copy here those of the http block, such as security headers.',
  '# Copy the add_header below into each location that has one of its own.',
];

/** A `location` of our own would take requests away from the site's, and lose the header at a `try_files` fallback. */
function headerLines(value: string, index: number, scope: Scope): string[] {
  if (scope.kind === 'site') return [`add_header X-Robots-Tag "${value}" always;`];
  const variable = `$${scopeName(scope)}_${index + 1}`;
  return [
    `set ${variable} "";`,
    `if ($request_uri ~ "^${requestPattern(scope)}") {`,
    `    set ${variable} "${value}";`,
    '}',
    `add_header X-Robots-Tag ${variable} always;`,
  ];
}

export const nginx: Server = {
  id: 'nginx',
  label: 'nginx',
  matching: exactMatching,
  sendHeader: (values, scope) => ({
    where: WHERE,
    text: [...INHERITANCE, ...values.flatMap((value, index) => headerLines(value, index, scope))].join('\n'),
    caution:
      'Do as the comment says, or headers go missing without an error. `nginx -T | grep add_header` shows whether ' +
      'your site has any others.',
  }),
  refuse: (patterns, status) => ({
    where: WHERE,
    text: [
      REFUSAL_COMMENT,
      'set $refused_robot 0;',
      ...patterns.map((pattern) => `if ($http_user_agent ~* "${pattern}") { set $refused_robot 1; }`),
      String.raw`if ($request_uri ~ "^/robots\.txt(?:\?|$)") { set $refused_robot 0; }`,
      `if ($refused_robot) { return ${status}; }`,
    ].join('\n'),
    caution: 'Keep it above any `rewrite` or `return` in that block.',
  }),
};
