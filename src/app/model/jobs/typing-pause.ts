/** However costly the work, it waits for no longer a pause than this. */
const LONGEST_PAUSE_MS = 600;

let lastKeystroke = -Infinity;

export function noteKeystroke(): void {
  lastKeystroke = performance.now();
}

// Every text field reports its edits this way. The editor handles some keys itself, and notes those.
addEventListener('beforeinput', noteKeystroke);

/** Runs `work` as soon as nothing has been typed for `ms`. Returns a way to call it off. */
export function atTypingPause(ms: number, work: () => void): () => void {
  let timer = window.setTimeout(function check(): void {
    const left = lastKeystroke + Math.min(ms, LONGEST_PAUSE_MS) - performance.now();
    if (left > 0) timer = window.setTimeout(check, left);
    else work();
  });
  return () => clearTimeout(timer);
}
