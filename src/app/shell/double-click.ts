const ACTS = 'button, [role=menuitem], input[type=checkbox], input[type=radio], label, a';

/**
 * The first click of two may remove a row or close a menu, and the second would then act on whatever has taken its
 * place. Buttons that are meant to be clicked in quick succession have `data-repeats`.
 */
export function ignoreSecondClicks(): void {
  function ignore(event: MouseEvent): void {
    const control = event.target instanceof Element ? event.target.closest(ACTS) : null;
    if (event.detail < 2 || !control || control.hasAttribute('data-repeats')) return;
    event.preventDefault();
    event.stopPropagation();
  }
  // CodeMirror's own buttons act on the press.
  for (const type of ['mousedown', 'click'] as const) addEventListener(type, ignore, true);
}
