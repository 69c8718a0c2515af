import type { ReactNode } from 'react';
import { Dialog } from './Dialog.tsx';
import { Prose } from './Prose.tsx';
import { useQuestion } from './questions.ts';
import { Some } from './Some.tsx';

export function QuestionDialog(): ReactNode {
  const question = useQuestion();
  if (!question) return null;
  const { title, text, items, choices, answer } = question;
  return (
    <Dialog key={title} title={title} onClose={() => answer(null)}>
      {text && (
        <p>
          <Prose text={text} hasNoLinks />
        </p>
      )}
      {items && (
        <Some items={items} first={8}>
          {(item) => <Prose text={item} hasNoLinks />}
        </Some>
      )}
      <div className="dialog-actions">
        {choices.map(({ id, label, tone = '' }) => (
          <button key={id} type="button" className={`button ${tone}`} onClick={() => answer(id)}>
            {label}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
