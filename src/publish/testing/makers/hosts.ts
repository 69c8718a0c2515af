import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseAllHeaders } from '@netlify/headers-parser';
import { getTransformedRoutes } from '@vercel/routing-utils';
import { Miniflare } from 'miniflare';
import customRoutes from 'next/dist/lib/load-custom-routes.js';
import { buildCustomRoute } from 'next/dist/server/lib/router-utils/filesystem.js';
import { compileNonPath } from 'next/dist/shared/lib/router/utils/prepare-destination.js';
import { onTestFinished } from 'vitest';

/** Gives the headers that a host would add to its answer for a path and query. */
export type Site = (address: string) => Promise<Headers>;

const pathOf = (address: string) => address.split('?', 1).join('');

/** A later rule replaces the value of an earlier one. */
const merged = (rules: Record<string, string>[]) => new Headers(Object.assign({}, ...rules));

function folderWith(headersFile: string) {
  const dir = mkdtempSync(join(tmpdir(), 'robotsmith-host-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  writeFileSync(join(dir, '_headers'), headersFile);
  writeFileSync(join(dir, 'index.html'), 'A page');
  return dir;
}

/** The parser of Netlify's build and command, with the patterns that it compiles. */
export async function netlifySite(headersFile: string): Promise<Site> {
  const headersFiles = [join(folderWith(headersFile), '_headers')];
  const { headers, errors } = await parseAllHeaders({ headersFiles, minimal: false });
  if (errors.length > 0) throw new AggregateError(errors);
  return async (address) =>
    merged(headers.filter(({ forRegExp }) => forRegExp.test(pathOf(address))).map(({ values }) => values));
}

/** Cloudflare's asset server in its own runtime, on loopback, as Wrangler runs it. Every address answers with a page. */
export async function cloudflareSite(headersFile: string): Promise<Site> {
  const server = new Miniflare({
    // Or it would download a description of the nearest data centre.
    cf: false,
    host: '127.0.0.1',
    modules: true,
    script: 'export default {}',
    assets: {
      directory: folderWith(headersFile),
      assetConfig: { html_handling: 'none', not_found_handling: 'single-page-application' },
    },
  });
  onTestFinished(() => server.dispose());
  const { origin } = await server.ready;
  return async (address) => {
    const response = await fetch(origin + address, { redirect: 'manual' });
    await response.arrayBuffer();
    return response.headers;
  };
}

/** The routes that Vercel's build makes of a vercel.json. */
export async function vercelSite(config: object): Promise<Site> {
  const { routes, error } = getTransformedRoutes(config);
  if (error) throw new Error(error.message);
  return async (address) =>
    merged(routes.filter(({ src }) => new RegExp(src).test(pathOf(address))).map(({ headers }) => headers));
}

/** Next.js's own check of a configuration, and the matcher of its server. With `i18n`, an address holds its language. */
export async function nextSite(config: object): Promise<Site> {
  const { headers } = await (customRoutes.default ?? customRoutes)({ basePath: '', ...config });
  const routes = headers.map((entry) => buildCustomRoute('header', entry, config.basePath, false));
  return async (address) =>
    merged(
      routes.flatMap((route) => {
        const params = route.match(pathOf(address));
        return params ? route.headers.map(({ key, value }) => ({ [key]: compileNonPath(value, params) })) : [];
      }),
    );
}
