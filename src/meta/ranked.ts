import { gravestFirst, type Finding } from '../base/finding.ts';

/** Each finding once, the gravest first. */
export function ranked(findings: readonly Finding[]): Finding[] {
  return [...new Map(findings.map((finding) => [JSON.stringify(finding), finding])).values()].sort(gravestFirst);
}
