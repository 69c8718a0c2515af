export type TextField = HTMLInputElement | HTMLTextAreaElement;

/** Whether it is something that is typed into, rather than clicked. */
export function isTextField(target: EventTarget | null): target is TextField {
  return target instanceof Element && target.matches('textarea, input:not([type=radio], [type=checkbox], [type=file])');
}
