import { useEffect, useState } from 'react';

/** Most answers arrive sooner than this, and then nothing flickers. */
const GRACE_MS = 120;

interface Dimming {
  readonly 'aria-busy': boolean;
  readonly 'data-dimmed': boolean;
}

/**
 * Attributes for an element that waits for an answer, so that an old one does not pass for current. A CSS transition
 * could do the waiting, but it makes the browser draw idle frames, and a keystroke has to wait for each.
 */
export function useDimming(isWaiting: boolean, graceMs = GRACE_MS): Dimming {
  const [isLate, setLate] = useState(false);
  if (isWaiting ? graceMs === 0 && !isLate : isLate) setLate(isWaiting);
  useEffect(() => {
    const timer = isWaiting ? setTimeout(setLate, graceMs, true) : undefined;
    return () => clearTimeout(timer);
  }, [isWaiting, graceMs]);
  return { 'aria-busy': isWaiting, 'data-dimmed': isLate };
}
