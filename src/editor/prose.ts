import { partsOf, textOf, type Message } from '../base/message.ts';

/** A message as a paragraph for a tooltip. */
export function paragraph(message: Message): HTMLElement {
  const element = document.createElement('p');
  for (const part of partsOf(message)) {
    const isCode = typeof part === 'object' && 'quote' in part;
    element.append(isCode ? Object.assign(document.createElement('code'), { textContent: part.quote }) : textOf(part));
  }
  return element;
}

/** The same words for a label, which cannot show code. */
export function label(message: Message): string {
  return paragraph(message).textContent;
}
