import type { ReactNode } from 'react';
import { partsOf, type Message } from '../../base/message.ts';
import { LineLink } from './LineLink.tsx';

interface Props {
  readonly text: Message;
  /** Set inside a button, which cannot hold another, and in a dialog, which covers the editor. */
  readonly hasNoLinks?: boolean;
}

/** A message, with its quotes as code and each line that it mentions as a link. */
export function Prose({ text, hasNoLinks }: Props): ReactNode {
  return partsOf(text).map((part, index) => {
    if (typeof part === 'string') return part;
    if ('quote' in part) return <code key={index}>{part.quote}</code>;
    if (hasNoLinks) return part.words;
    return (
      <LineLink key={index} line={part.line}>
        {part.words}
      </LineLink>
    );
  });
}
