/** User-Agent headers that people send. No rule may match one of them. */
export const browserHeaders: readonly string[] = [
  'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36 Edg/140.0.0.0',
  'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Safari/605.1.15',
  'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Mobile/15E148',
  'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0',
  // A make of phone whose name ends in "bot".
  'Mozilla/5.0 (Linux; Android 11; CUBOT X50) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/120.0.0.0 Mobile Safari/537.36',
  'Mozilla/5.0 (compatible; MSIE 10.0; Windows NT 6.1; Trident/6.0)',
  'Mozilla/5.0 (compatible; Konqueror/4.5; Linux) KHTML/4.5.5 (like Gecko)',
  'Opera/9.80 (Android; Opera Mini/36.2; U; en) Presto/2.12.423 Version/12.16',
  'UCWEB/2.0 (Java; U; MIDP-2.0; en-US) U2/1.0.0 UCBrowser/9.5.0.449',
  'Safari/20618.1.15 CFNetwork/1494.0.7 Darwin/23.4.0',
  'Lynx/2.9.0 libwww-FM/2.14',
  'Links (2.29; Linux x86_64; text)',
  'ELinks/0.17.0 (textmode; Linux x86_64)',
  'w3m/0.5.3',
];
