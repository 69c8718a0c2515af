import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import openBrowser from 'open';
import type { Opened } from '../../fetch/local-api.ts';
import { readAddress } from '../../url/site.ts';
import { createFetcher } from '../fetch.ts';
import { explained, isAddress, readSmallFile, STDIN } from '../files.ts';
import { createApi } from '../server/api.ts';
import { diskFile, EditedFile } from '../server/edited-file.ts';
import { createEditorServer } from '../server/server.ts';
import { note, printLines } from '../terminal.ts';

export interface EditOptions {
  readonly port?: number;
  readonly open: boolean;
}

const HOST = '127.0.0.1';
/** The browser keeps work by address, so the same port brings it back. */
const USUAL_PORT = 9309;
const PORTS_TRIED = 20;
/** As seen from lib/, where the command is built. */
const SITE = '../dist/';

export async function edit(file: string | undefined, { port, open }: EditOptions): Promise<void> {
  const api = createApi(await subjectOf(file), createFetcher());
  const server = createEditorServer(fileURLToPath(new URL(SITE, import.meta.url)), api);
  await explained(`Cannot use port ${port ?? USUAL_PORT}`, () =>
    listen(server, port ?? USUAL_PORT, port === undefined ? PORTS_TRIED : 1),
  );
  const address = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  await printLines([`Robotsmith is at ${address}`, 'Press Ctrl+C to stop it.']);
  if (open) await openBrowser(address).catch(() => note('No browser could be opened. Open that address yourself.'));
}

async function subjectOf(argument: string | undefined): Promise<EditedFile | Opened> {
  if (argument === undefined) return { kind: 'nothing' };
  if (argument === STDIN) return { kind: 'piped', file: await readSmallFile(STDIN, diskFile) };
  if (isAddress(argument)) return { kind: 'site', address: readAddress(argument).href };
  const file = new EditedFile(argument);
  await file.open();
  return file;
}

async function listen(server: Server, port: number, tries: number): Promise<void> {
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (error) {
    if (tries === 1) throw error;
    await listen(server, port + 1, tries - 1);
  }
}
