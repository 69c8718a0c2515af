/** Browsers take spaces, commas and more in a host, and differ on which. */
const HOST = /^(?:[\w.-]+|\[[\da-f:]+\])$/;

/** A whole http or https URL, or null if the text is none. With a `base`, it may be relative. */
export function webUrl(text: string, base?: URL): URL | null {
  const url = URL.canParse(text, base) ? new URL(text, base) : null;
  return url && /^https?:$/.test(url.protocol) && HOST.test(url.hostname) ? url : null;
}
