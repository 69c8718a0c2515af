/** A hash with one more integer in it. Saved drafts know their logs by these hashes, so the results must not change. */
export function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x5bd1e995) + 0x9e3779b1;
  return mixed ^ (mixed >>> 15);
}

export function mixText(hash: number, text: string): number {
  let mixed = hash;
  for (let at = 0; at < text.length; at++) mixed = mix(mixed, text.charCodeAt(at));
  return mixed;
}
