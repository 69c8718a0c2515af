import * as v from 'valibot';
import { InputError } from '../../../base/input-error.ts';
import { MAX_LINK_BYTES } from '../../../base/limits.ts';
import { formatBytes } from '../../../base/wording.ts';
import { withoutPasswords } from '../../../url/passwords.ts';
import { originOf } from '../../../url/site.ts';
import { draftSchema, type Draft } from '../draft.ts';
import { withoutSecrets } from '../secrets.ts';

/**
 * A fragment is `#share=VERSION.DATA`, where the data is this shape as JSON, gzipped, in base64url. Version 2 adds the
 * header's scope `page`, which a reader of version 1 would take for damage.
 */
const VERSION = 2;
const LINK = /^#share=(\d+)\.([\w-]+)/;
/** More columns or bots than anyone adds by hand, and few enough to draw. */
const MOST_ADDED = 500;

const sharedSchema = v.pipe(
  v.pick(draftSchema, ['text', 'urls', 'site', 'columns', 'expectations', 'meta']),
  v.check(({ columns, meta }) => columns.added.length <= MOST_ADDED && meta.bots.length <= MOST_ADDED),
);

export type Shared = v.InferOutput<typeof sharedSchema>;

const DAMAGED = 'The link is damaged or cut short. Ask for it again, or for the file itself.';
const TOO_LARGE = `A link can hold up to ${formatBytes(MAX_LINK_BYTES)}.`;

export async function writeFragment({ text, urls, site, columns, expectations, meta }: Draft): Promise<string> {
  // Only the origin: the rest of the address as typed may hold a key to a staging site.
  const shared: Shared = withoutSecrets({
    text: withoutPasswordsInAddresses(text),
    urls,
    site: originOf(site) ?? '',
    columns,
    expectations,
    meta,
  });
  const json = new Blob([JSON.stringify(shared)]);
  if (json.size > MAX_LINK_BYTES) throw new InputError(TOO_LARGE);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream('gzip'))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(''));
  return `#share=${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** A rule keeps every character, since a verdict may rest on it. Any other line can spare a password. */
function withoutPasswordsInAddresses(text: string): string {
  return text.replace(/^(?![ \t]*(?:dis)?allow[ \t]*:).+/gim, (line) =>
    line.replace(/\bhttps?:\/\/\S+/gi, withoutPasswords),
  );
}

export function isLink(fragment: string): boolean {
  return /^#share\b/.test(fragment);
}

/** Mail programs break long links across lines and add punctuation after them; gzip's checksum catches the rest. */
export async function readFragment(fragment: string): Promise<Shared> {
  const [, version, data] = LINK.exec(fragment.replace(/%(?:20|0A|0D)/gi, '').replace(/%3D/i, '=')) ?? [];
  if (Number(version) > VERSION)
    throw new InputError('The link was made by a later release. Reload the page and open it again.');
  if (!Number(version)) throw new InputError(DAMAGED);
  try {
    const packed = Uint8Array.from(atob(data!.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
    return v.parse(sharedSchema, JSON.parse(await unpack(packed)));
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(DAMAGED, { cause: error });
  }
}

/** Fed in small pieces, as a browser unpacks each piece whole before the size can be checked. */
async function unpack(packed: Uint8Array<ArrayBuffer>): Promise<string> {
  let at = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull: (stream) => (at < packed.length ? stream.enqueue(packed.subarray(at, (at += 1024))) : stream.close()),
  });
  const reader = pieces.pipeThrough(new DecompressionStream('gzip')).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    if ((size += next.value.length) > MAX_LINK_BYTES) throw new InputError(TOO_LARGE);
    chunks.push(next.value);
  }
  return new Blob(chunks).text();
}
