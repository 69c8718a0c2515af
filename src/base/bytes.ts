const encoder = new TextEncoder();

export function utf8Length(text: string): number {
  return encoder.encode(text).length;
}

/** How many UTF-16 units from the start of `text` fit in `bytes` bytes of UTF-8. */
export function unitsWithin(text: string, bytes: number): number {
  // No unit takes more than three bytes.
  return text.length * 3 <= bytes ? text.length : encoder.encodeInto(text, new Uint8Array(bytes)).read;
}
