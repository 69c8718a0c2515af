import { downloadText } from './download.ts';
import { notify } from './notices.ts';

/** Returns whether it worked. If the browser refuses, the user is offered the text as a file. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    notify({
      tone: 'error',
      message: 'The browser did not allow copying. Select the text and copy it yourself, or save it as a file.',
      action: { label: 'Save as a file', run: () => downloadText('robotsmith.txt', text) },
    });
    return false;
  }
}
