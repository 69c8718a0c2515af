/** Browsers take spaces, commas and more in a host, and differ on which. */
const HOST = /^(?:[\w.-]+|\[[\da-f:]+\])$/;

/** A whole http or https URL, or null if the text is none. With a `base`, it may be relative. */
export function webUrl(text: string, base?: URL): URL | null {
  // Not `URL.canParse`: after some thousands of calls, Node 20 starts to refuse hosts such as `münchen.de`.
  try {
    const url = new URL(text, base);
    return /^https?:$/.test(url.protocol) && HOST.test(url.hostname) ? url : null;
  } catch {
    return null;
  }
}
