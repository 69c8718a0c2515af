import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished, vi } from 'vitest';

/**
 * Each server runs a site with the features that defeat naive rules: a security header, a block of its own for /private/,
 * and a front page that answers for /robots.txt and for all that is missing under /app/.
 */
const FILES = [
  'index.html',
  'front.html',
  'a.pdf',
  'B.PDF',
  'apdf',
  'private/index.html',
  'private/d.pdf',
  'private-not/index.html',
  'Private/index.html',
  'café (1)+/index.html',
  'v1.2/index.html',
  'v1x2/index.html',
];

const APACHE_MODULES = ['mpm_event', 'authz_core', 'dir', 'headers', 'rewrite'];

type Setup = (site: { dir: string; port: number; rules: string }) => {
  files: Record<string, string>;
  command: string[];
};

const setups: Record<string, Setup> = {
  nginx: ({ dir, port, rules }) => ({
    command: ['nginx', '-p', dir, '-e', 'stderr', '-c', 'nginx.conf'],
    files: {
      'nginx.conf': `daemon off; master_process off; pid nginx.pid; events {}
        http {
          access_log off;
          ${['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path tmp;`).join(' ')}
          server {
            listen 127.0.0.1:${port};
            root site;
            add_header X-Frame-Options DENY always;
            ${rules}
            location /private/ { expires 1h; }
            location /app/ { try_files $uri /front.html; }
            location = /robots.txt { try_files $uri /front.html; }
          }
        }`,
    },
  }),
  apache: ({ dir, port, rules }) => ({
    command: ['apache2', '-d', dir, '-f', 'apache.conf', '-X'],
    files: {
      'apache.conf': `${APACHE_MODULES.map((name) => `LoadModule ${name}_module /usr/lib/apache2/modules/mod_${name}.so`).join('\n')}
        ServerName localhost
        Listen 127.0.0.1:${port}
        PidFile apache.pid
        DefaultRuntimeDir .
        ErrorLog error.log
        DocumentRoot site
        Header always set X-Frame-Options DENY
        <Directory "${dir}/site">
          AllowOverride FileInfo
        </Directory>`,
      'site/.htaccess': `${rules}\nRewriteEngine On\nRewriteRule ^(app/|robots\\.txt$) /front.html [L]\n`,
      'site/private/.htaccess': 'Header set Cache-Control max-age=3600\n',
    },
  }),
  caddy: ({ dir, port, rules }) => ({
    command: ['caddy', 'run', '--config', join(dir, 'Caddyfile')],
    files: {
      Caddyfile: `{
          admin off
          auto_https off
        }
        http://127.0.0.1:${port} {
          bind 127.0.0.1
          root * ${dir}/site
          header X-Frame-Options DENY
          ${rules}
          rewrite /app/* /front.html
          rewrite /robots.txt /front.html
          handle /private/* {
            header Cache-Control max-age=3600
            file_server
          }
          handle {
            file_server
          }
        }`,
    },
  }),
};

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Starts the real server on loopback until the test ends. Fails if it is not installed or rejects the rules. */
export async function serve(id: string, rules: string) {
  const dir = mkdtempSync(join(tmpdir(), `robotsmith-${id}-`));
  chmodSync(dir, 0o755);
  const port = await freePort();
  const { files, command } = setups[id]!({ dir, port, rules });
  const pages = Object.fromEntries(FILES.map((file) => [`site/${file}`, file]));
  for (const [file, text] of Object.entries({ ...pages, ...files })) {
    mkdirSync(dirname(join(dir, file)), { recursive: true });
    writeFileSync(join(dir, file), text);
  }

  const env = { PATH: `${process.env.PATH}:/usr/sbin`, HOME: dir };
  const child = spawn(command[0]!, command.slice(1), { cwd: dir, env, stdio: ['ignore', 'ignore', 'pipe'] });
  let log = '';
  child.stderr.on('data', (chunk) => (log += chunk));
  const ended = once(child, 'close');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended.catch(() => {});
    rmSync(dir, { recursive: true });
  });

  async function request(path: string, agent = 'test') {
    const sent = get({ host: '127.0.0.1', port, path, agent: false, headers: { 'User-Agent': agent } });
    const [response] = (await once(sent, 'response')) as [IncomingMessage];
    response.resume();
    return { status: response.statusCode, headers: response.headersDistinct };
  }

  await Promise.race([
    vi.waitFor(() => request('/'), { timeout: 30_000 }),
    ended.then(() => Promise.reject(new Error(`${id} did not start:\n${log}\n${rules}`))),
  ]);
  return request;
}
