/** The nearest of `candidates` to a word, in any letter case, if it is at most `mostSlips` slips of the hand away. */
export function nearest<Word extends string>(
  word: string,
  candidates: readonly Word[],
  mostSlips: number,
): Word | undefined {
  const lower = word.toLowerCase();
  for (let slips = 0; slips <= mostSlips; slips++) {
    const near = candidates.find(
      (candidate) =>
        Math.abs(candidate.length - word.length) <= slips && isWithin(lower, candidate.toLowerCase(), slips),
    );
    if (near) return near;
  }
  return undefined;
}

/** A slip is a character added, dropped, mistyped, or swapped with the next. */
function isWithin(a: string, b: string, slips: number, i = 0, j = 0): boolean {
  while (i < a.length && a[i] === b[j]) [i, j] = [i + 1, j + 1];
  if (i >= a.length || j >= b.length) return Math.max(a.length - i, b.length - j) <= slips;
  if (slips === 0) return false;
  const after = (skipA: number, skipB: number): boolean => isWithin(a, b, slips - 1, i + skipA, j + skipB);
  return after(1, 1) || after(1, 0) || after(0, 1) || (a[i] === b[j + 1] && a[i + 1] === b[j] && after(2, 2));
}
