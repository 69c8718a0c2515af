import { findBotMatch, isBot } from 'isbot';
import { findCrawler } from './catalogue/index.ts';
import { senderOf } from './identify.ts';

/** For a robot that gives no name. A rule for it would address nobody, so it gets those for all. */
const NAMELESS = '*';

/** A name comes within this many characters, and the patterns for robots take long over very long text. */
const LONGEST_HEADER = 512;
const LONGEST_NAME = 60;
/** Ways to reach its owner, other robots that it likens itself to, and the model of a phone. */
const ASIDE =
  /\+?(?:https?:\/\/|www\.|mailto:|\blike |\bvia )[^\s;,)]*|(?<![\w.+-])[\w.+-]+@[\w.-]+|Android [\d.]+;[^;)]*/gi;
const CONTACT_HOST = /(?:\/\/(?:www\.)?|www\.|@)([\w.-]+)/;
/** People's browsers that `isbot` takes for robots. */
const ODD_BROWSER = /MicroMessenger\/|chromeframe\/|\b(?:WAP|Maui) Browser/i;
/** What a robot is built with is its name only if it gives no other. */
const TOOLS = /^(?:Python|Ruby|Java|HeadlessChrome)$/;
const ROBOT_WORD = /bot|spider|crawl|scrap|fetch|archiver|headless/i;
/** These say what it is, or what it dresses as, and not who. */
const NO_NAME =
  /^(?:(?:ro)?bots?|(?:web ?)?crawler|spider|fetcher|compatible|like|Mozilla|Opera|MSIE|Gecko|KHTML|(?:Apple)?WebKit|Chrom(?:e|ium)|(?:Mobile )?Safari|Firefox|Version|Mobile|Edge?|Trident|Windows\b.*|Win\d+|WOW64|x64|x86_64|X11|U|Ubuntu|Linux\b.*|Android|Macintosh|iPhone|iPad|.*\b(?:Mac OS X|Build)\b.*|User-Agent|SV1|\w\w(?:-\w\w)?)$/i;

const SYSTEM = [
  /Windows NT [\d.]+(?:; (?:Win64|WOW64|x64))*/,
  /Macintosh; Intel Mac OS X [\d_.]+/,
  /X11; (?:Ubuntu; )?(?:Linux \w{4,7}|CrOS \w{4,7} [\d.]+)/,
  /iP(?:hone|ad); CPU (?:iPhone )?OS [\d_]+ like Mac OS X/,
  /Linux; Android [\d.]+; (?:K|[A-Z]{2}-[A-Z]\d+[A-Z]?|Pixel \d+a?(?: Pro)?)/,
].map(({ source }) => source);
const PRODUCT = '(?:Chrome|Safari|Mobile Safari|Mobile|Version|Edg|OPR|CriOS|SamsungBrowser|Firefox)/\\d[\\dA-E.]*';
const USUAL_BROWSER = new RegExp(
  String.raw`^Mozilla/5\.0 \((?:${SYSTEM.join('|')})(?:\) AppleWebKit/[\d.]+ \(KHTML, like Gecko\)|; rv:[\d.]+\) Gecko/\d+)(?: ${PRODUCT})+$`.replaceAll(
    ' ',
    '[ +]',
  ),
);

/** Whether a header is that of a common browser and no more. Most in a log are, and this is far quicker than naming. */
export function isUsualBrowser(header: string): boolean {
  return USUAL_BROWSER.test(header);
}

/** The robot that a User-Agent header says it is, by a name that robots.txt can address. Null for a browser. */
export function robotNamed(logged: string): string | null {
  const whole = withSpaces(logged);
  if (isUsualBrowser(whole)) return null;
  const header = whole.slice(0, LONGEST_HEADER);
  const sender = senderOf(header);
  if (sender !== null && findCrawler(sender)) return sender;
  if (!isBot(header) || (ODD_BROWSER.test(header) && !ROBOT_WORD.test(header))) return null;
  const names = namesInHeader(header);
  const own = nameIn(sender ?? '');
  const sign = findBotMatch(header)?.trim().toLowerCase() ?? '';
  const name =
    (names.includes(own) && !TOOLS.test(own) ? own : undefined) ??
    names.find((one) => ROBOT_WORD.test(one) && !TOOLS.test(one)) ??
    names.find((one) => one.toLowerCase().includes(sign) && !TOOLS.test(one)) ??
    names.at(-1) ??
    nameIn(CONTACT_HOST.exec(header)?.[1] ?? own);
  return findCrawler(name)?.token ?? (name || NAMELESS);
}

/** A field of a W3C log holds no space. CloudFront writes `%20` for one; IIS and others write a plus. */
function withSpaces(header: string): string {
  return header.includes(' ') ? header : header.replaceAll(header.includes('%20') ? '%20' : '+', ' ');
}

/** Each product and each part of a comment. */
function namesInHeader(header: string): string[] {
  return header
    .replace(ASIDE, ';')
    .replace(/\/[^\s;,()]*/g, ';')
    .split(/[;,()[\]{}<>|]/)
    .map(nameIn)
    .filter(Boolean);
}

/** The words before any version or sign that a User-agent line could not hold. Empty if they name nobody. */
function nameIn(text: string): string {
  const [words = ''] = /[a-z\d][\w.!-]*(?: (?!v?\d)[a-z][\w.!-]*){0,4}/i.exec(text) ?? [];
  const name = words
    .slice(0, LONGEST_NAME)
    .replace(/[-_]v?\d+(?:\.\w+)+$|(?: by| for| from| at| ver\w*)?[ ._-]*$/i, '');
  return NO_NAME.test(name) || !/[a-z]{2}/i.test(name) ? '' : name;
}
