const YOURS = /(?:^|\.)your-?(?:(?:web)?site|domain|store|shop|blog)(?:-?(?:name|here))?\.(?:com|org|net|tld)$/;

/** A name such as `yourdomain.com`, which a guide writes where the reader's own should go. */
export function isPlaceholderHost(hostname: string): boolean {
  return YOURS.test(hostname);
}
