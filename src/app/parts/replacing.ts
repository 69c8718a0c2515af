/** What a form that writes a whole file will do with the open one. `otherSite` is from `siteOfNewText`. */
export function describeReplacing(otherSite: string | null): string {
  return otherSite === null
    ? 'This replaces the text in the editor. Undo brings it back.'
    : `This starts a draft for ${new URL(otherSite).host}. The one that you have open stays in Recent.`;
}
