import { expect, test } from 'vitest';
import { firstNonAscii } from './decode.ts';

test('the first byte beyond ASCII is found at any place, in any part of a buffer', () => {
  for (let start = 0; start < 4; start++) {
    const bytes = new Uint8Array(16)
      .fill(0x80)
      .subarray(start, start + 11)
      .fill(0x7f);
    expect(firstNonAscii(bytes)).toBe(-1);
    for (let at = bytes.length - 1; at >= 0; at--) expect(firstNonAscii(bytes.fill(0x80, at))).toBe(at);
  }
});
