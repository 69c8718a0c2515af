import { create } from 'zustand';
import type { Message } from '../../base/message.ts';

export interface Question<Id extends string = string> {
  readonly title: string;
  readonly text?: Message;
  readonly items?: readonly Message[];
  readonly choices: readonly { readonly id: Id; readonly label: string; readonly tone?: 'primary' | 'danger' }[];
}

/** The question that the page is asking. */
export const useQuestion = create<(Question & { readonly answer: (id: string | null) => void }) | null>(() => null);

/** Gives the user's choice, or null if they close the question. */
export function ask<Id extends string>(question: Question<Id>): Promise<Id | null> {
  useQuestion.getState()?.answer(null);
  return new Promise((resolve) => {
    function answer(id: string | null): void {
      useQuestion.setState(null, true);
      resolve(id as Id | null);
    }
    useQuestion.setState({ ...question, answer }, true);
  });
}
