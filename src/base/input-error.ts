import { textOf, type Message } from './message.ts';

/** Input that cannot be used. The message is written for the user and names the cause. */
export class InputError extends Error {
  override name = 'InputError';

  constructor(
    readonly wording: Message,
    options?: ErrorOptions,
  ) {
    super(textOf(wording), options);
  }
}

export function messageOf(error: unknown): Message {
  return error instanceof InputError ? error.wording : error instanceof Error ? error.message : String(error);
}

/** Gives a refusal back as a value, for a form to show. */
export function orRefusal<Result>(work: () => Result): Result | InputError {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
