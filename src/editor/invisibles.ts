import { highlightSpecialChars } from '@codemirror/view';
import { formatCodePoint } from '../base/wording.ts';

const NAMES: Readonly<Record<number, string>> = {
  0x0000: 'NUL',
  0x00a0: 'no-break space',
  0x00ad: 'soft hyphen',
  0x200b: 'zero-width space',
  0xfeff: 'BOM',
};

/** Draws the characters that look like a space or like nothing, but that crawlers take as part of a key or path. */
export const invisibles = highlightSpecialChars({
  addSpecialChars: /[\u00a0\u1680\u180e\u2000-\u200f\u202a-\u202f\u205f-\u2064\u3000]/,
  render(code) {
    const chip = document.createElement('span');
    chip.className = 'cm-invisible';
    chip.textContent = NAMES[code] ?? formatCodePoint(code);
    return chip;
  },
});
