/** Is told how much of a long piece of work is done, from 0 to 1. */
export type OnShare = (share: number) => void;

/** A loop over URLs tells of its progress once in this many, which costs nothing that can be measured. */
export const URLS_A_REPORT = 4096;

/** Reports on one of several equal parts of the work. */
export function shareOfPart(onShare: OnShare | undefined, part: number, parts: number): OnShare {
  return (share) => onShare?.((part + share) / parts);
}
