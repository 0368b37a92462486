// A status line on stderr. It shows on a terminal only, and whatever the program prints next erases it.
const QUIET_MS = 1000;
const REDRAW_MS = 100;
const CLEAR_LINE = "\r\u001b[K";

/** Counted from the program's start, so that quick work shows nothing. */
let nextDraw = QUIET_MS;
let isShown = false;

/** Cheap enough to call often. */
export function showStatus(status: string): void {
  if (!process.stderr.isTTY || performance.now() < nextDraw) return;
  process.stderr.write(CLEAR_LINE + status);
  nextDraw = performance.now() + REDRAW_MS;
  isShown = true;
}

/** A library's `onProgress`, which shows the share that is done as a percentage. */
export const showShare = (label: string) => (share: number) =>
  showStatus(`${label}: ${Math.floor(share * 100)}%`);

export function eraseStatus(): void {
  if (isShown) process.stderr.write(CLEAR_LINE);
  isShown = false;
}
