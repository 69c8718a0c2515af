import { notifyError } from '../../ui/notices.ts';
import { useSiteState } from './site-state.ts';

interface Task {
  readonly signal: AbortSignal;
  /** Says what is going on, beside a Cancel button. */
  readonly report: (label: string) => void;
}

/** Runs one fetch at a time: the newest wins, and being cancelled is no error. */
export async function runTask(work: (task: Task) => Promise<void>): Promise<void> {
  useSiteState.getState().task?.stopper.abort();
  const stopper = new AbortController();
  try {
    await work({ signal: stopper.signal, report: (label) => useSiteState.setState({ task: { label, stopper } }) });
  } catch (error) {
    if (!stopper.signal.aborted) notifyError(error);
  } finally {
    if (useSiteState.getState().task?.stopper === stopper) useSiteState.setState({ task: null });
  }
}
