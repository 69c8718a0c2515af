import LinkHeader from 'http-link-header';
import { MAX_PAGE_BYTES } from '../../base/limits.ts';
import { memoiseLast } from '../../base/memoise.ts';
import { headerOf, mediaTypeOf } from '../../formats/headers.ts';
import { packTags } from '../../formats/page-tags.ts';
import { engineNamed } from '../../meta/engines.ts';
import { isRobotsHeader } from '../../meta/read/headers.ts';
import { placeOfNoindex } from '../../meta/read/listing.ts';
import { holdsTags } from '../../meta/read/read.ts';
import { charsetIn, refreshTarget, scanHtml, type HtmlScan } from '../../meta/read/scan.ts';
import { utf16Order } from '../../robots/file.ts';
import { writeUrl, type KnownUrl } from '../../url/known-url.ts';
import { baseOf, isFilePath, otherUrl, readLink } from '../../url/same-page.ts';
import { webUrl } from '../../url/web-url.ts';
import { asUtf8, FetchFailure, locationOf } from '../fetching.ts';
import { redirectOn, type Answer, type Site } from './site.ts';

export interface ReadPage {
  readonly facts: KnownUrl;
  /** Where its redirect or its canonical leads. */
  readonly target?: KnownUrl;
  /** As written, with what they are relative to. They keep the whole page in memory, so use them at once. */
  readonly links?: { readonly hrefs: readonly string[]; readonly base: URL };
}

const google = engineNamed('googlebot')!;
const utf8 = new TextDecoder();

/** Asks the site for one URL, and gives what bears on crawling and indexing. */
export async function readPage(site: Site, path: string, signal?: AbortSignal): Promise<ReadPage> {
  const url = { origin: site.origin, path, isCrawled: true, isRead: true };
  let answer: Answer;
  try {
    answer = await site.get(path, { maxBytes: isFilePath(path) ? 0 : MAX_PAGE_BYTES, signal });
  } catch (error) {
    if (!(error instanceof FetchFailure)) throw error;
    return { facts: { ...url, hasFailed: true } };
  }
  const { status } = answer;
  const leadingTo = (target: KnownUrl): ReadPage => ({ facts: { ...url, status, redirect: writeUrl(target) }, target });
  const location = locationOf(answer);
  const moved = location && redirectOn(site, location, url);
  if (moved) return leadingTo(moved);
  if (status >= 300) return { facts: { ...url, status } };

  const scan = holdsTags(mediaTypeOf(answer)) && !isFilePath(path) ? scanBody(answer) : undefined;
  const own = baseOf(url);
  const base = (scan?.base && webUrl(scan.base, own)) || own;
  const refresh =
    otherUrl(url, [refreshTarget(headerOf(answer, 'refresh'))], own) ?? otherUrl(url, [scan?.refresh], base);
  if (refresh) return leadingTo(refresh);

  const canonical = otherUrl(url, canonicalsIn(answer), own) ?? otherUrl(url, scan?.canonicals ?? [], base);
  const headers = answer.headers.filter(isRobotsHeader);
  const tags = packTags({ metas: scan?.metas ?? [], nosnippets: scan?.nosnippets ?? [], headers });
  const noindexIn = tags === undefined ? undefined : noindexOf(tags);
  const assets = scan?.assets.flatMap((href) => readLink(href, base) ?? []);
  const uses = assets && new Set(assets.filter(({ origin }) => origin === site.origin).map((asset) => asset.path));
  return {
    facts: Object.assign(url, {
      status,
      noindex: noindexIn !== undefined,
      noindexIn,
      canonical: canonical && writeUrl(canonical),
      tags,
      uses: uses && [...uses].join(' '),
    }),
    target: canonical,
    links: scan && { hrefs: scan.links, base },
  };
}

/** Most pages of a site say the same. */
const noindexOf = memoiseLast((tags: string) => placeOfNoindex(tags, google));

/** A page that turns out to be in another encoding is read again, since its addresses may be too. */
function scanBody(answer: Answer): HtmlScan {
  const wide = utf16Order(answer.body);
  if (wide) return scanHtml(new TextDecoder(wide).decode(answer.body));
  const scan = scanHtml(utf8.decode(answer.body));
  const decoder = decoderFor(charsetIn(headerOf(answer, 'content-type')) ?? scan.charset);
  // A charset tag that was found by reading UTF-8 is wrong if it names UTF-16.
  const isOther = decoder.encoding !== 'utf-8' && !(scan.charset && decoder.encoding.startsWith('utf-16'));
  return isOther ? scanHtml(decoder.decode(answer.body, { stream: true })) : scan;
}

function decoderFor(charset = 'utf-8'): TextDecoder {
  try {
    return new TextDecoder(charset);
  } catch {
    return utf8;
  }
}

function canonicalsIn({ headers }: Answer): string[] {
  return headers.flatMap(([name, value]) => {
    try {
      return name === 'link'
        ? LinkHeader.parse(asUtf8(value))
            .rel('canonical')
            .map(({ uri }) => uri)
        : [];
    } catch {
      // Crawlers cannot read a malformed header either.
      return [];
    }
  });
}
