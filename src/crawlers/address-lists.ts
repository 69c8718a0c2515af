import { catalogue, findCrawler } from './catalogue/index.ts';

const google = (name: string): string => `developers.google.com/static/crawling/ipranges/${name}.json`;
const GOOGLE_FETCHERS = ['user-triggered-fetchers', 'user-triggered-fetchers-google', 'user-triggered-agents'];

/**
 * Where operators publish their crawlers' addresses, with the tokens that each list covers. The lists change within
 * weeks, so they are fetched when asked for and never bundled.
 */
const LISTS: readonly (readonly [address: string, tokens: RegExp])[] = [
  [google('common-crawlers'), /^(?:Googlebot|GoogleOther|Storebot-Google|Google-(?:InspectionTool|CloudVertexBot))/],
  [google('special-crawlers'), /^(?:AdsBot-Google|Mediapartners-Google|APIs-Google|Google-Safety)/],
  ...GOOGLE_FETCHERS.map(
    (name) =>
      [google(name), /^(?:FeedFetcher-Google|Google-(?:Agent|\w*Notebook\w*|Read-Aloud|Site-Verification))$/] as const,
  ),
  ['www.bing.com/toolbox/bingbot.json', /^bingbot$/i],
  ['openai.com/gptbot.json', /^GPTBot$/],
  ['openai.com/searchbot.json', /^OAI-SearchBot$/],
  ['openai.com/chatgpt-user.json', /^ChatGPT-User$/],
  ['openai.com/adsbot.json', /^OAI-AdsBot$/],
  ['claude.com/crawling/bots.json', /^Claude(?:Bot|-SearchBot|-User)$/],
  ['www.perplexity.ai/perplexitybot.json', /^PerplexityBot$/],
  ['www.perplexity.ai/perplexity-user.json', /^Perplexity-User$/],
  ['search.developer.apple.com/applebot.json', /^Applebot$/],
  ['index.commoncrawl.org/ccbot.json', /^CCBot$/],
  ['duckduckgo.com/duckduckbot.json', /^DuckDuckBot$/],
  ['duckduckgo.com/duckassistbot.json', /^DuckAssistBot$/],
  ['developer.amazon.com/amazonbot/ip-addresses/', /^Amazonbot$/],
  ['developer.amazon.com/amazonbot/searchbot-ip-addresses/', /^Amzn-SearchBot$/],
  ['developer.amazon.com/amazonbot/live-ip-addresses/', /^Amzn-User$/],
  ['mistral.ai/mistralai-user-ips.json', /^MistralAI-User$/],
  ['mistral.ai/mistralai-index-ips.json', /^MistralAI-Index$/],
  ['search.seznam.cz/ipranges/seznambot.json', /^SeznamBot$/],
  ['www.mojeek.com/mojeekbot.json', /^MojeekBot$/],
  ['api.ahrefs.com/v3/public/crawler-ip-ranges', /^Ahrefs(?:Bot|SiteAudit)$/],
];

const ADDRESS_LISTS: readonly string[] = LISTS.map(([address]) => `https://${address}`);

/** The lists that together hold a crawler's addresses. None where its operator publishes none. */
export function addressListsOf(token: string): string[] {
  const crawler = findCrawler(token);
  return crawler ? ADDRESS_LISTS.filter((_, place) => LISTS[place]![1].test(crawler.token)) : [];
}

/** The published lists that a saved file stands for, by the name that its operator gives it or by a crawler's own. */
export function addressListsSavedAs(fileName: string): string[] {
  const stem = stemOf(fileName);
  return ADDRESS_LISTS.filter((address) => stemOf(address) === stem || addressListsOf(stem).includes(address));
}

/** The crawlers that a saved list is for. */
export function crawlersListedIn(fileName: string): string[] {
  const lists = addressListsSavedAs(fileName);
  return catalogue
    .map(({ token }) => token)
    .filter((token) => addressListsOf(token).some((address) => lists.includes(address)));
}

/** The ranges in each list that is at hand, by the address where it is published. */
export type AddressLists = ReadonlyMap<string, readonly string[]>;

/** Each crawler's ranges. One that lacks a list is left out, since a part would make its own addresses look false. */
export function rangesByAgent(
  agents: readonly string[],
  lists: AddressLists,
  listsOf: (agent: string) => readonly string[] = addressListsOf,
): Map<string, string[]> {
  const whole = agents.filter((agent) => listsOf(agent).length > 0 && listsOf(agent).every((url) => lists.has(url)));
  return new Map(whole.map((agent) => [agent, listsOf(agent).flatMap((url) => lists.get(url)!)]));
}

/** Without its folder, its extension and the number that a browser gives a second download. */
function stemOf(name: string): string {
  return name
    .replace(/\/$/, '')
    .replace(/^.*[/\\]|(?: ?\(\d+\))?\.\w+$/g, '')
    .toLowerCase();
}
