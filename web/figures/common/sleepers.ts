// Printing cannot wait for a worker. So once any figure has been seen, the others take turns to
// draw themselves.

/** How long a figure out of sight may compute before it is paused. */
export const GRACE_MS = 1500;

/** What wakes each figure that has not started. A figure takes itself out as it wakes. */
export const sleepers = new Set<() => void>();
let waking: ReturnType<typeof setTimeout> | undefined;

export function wakeNext(delay: number): void {
  clearTimeout(waking);
  waking = setTimeout(() => [...sleepers][0]?.(), delay);
}
