import type { ReactNode } from 'react';

interface Props {
  readonly job: { readonly error: string | null; readonly retry: () => void };
}

export function JobFailure({ job: { error, retry } }: Props): ReactNode {
  if (error === null) return null;
  return (
    <p className="callout error" role="alert">
      {error}{' '}
      <button type="button" className="link" onClick={retry}>
        Try again
      </button>
    </p>
  );
}
