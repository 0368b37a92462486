const QUIET_MS = 1000;
const REDRAW_MS = 100;
const CLEAR_LINE = "\r\u001b[K";

export interface Progress {
  /** Cheap enough to call often. */
  update(status: string): void;
  /** Erases the status. Call it before printing anything else. */
  clear(): void;
}

/** A status line on stderr. It shows only on a terminal, and only once the work has taken a second. */
export function startProgress(): Progress {
  let nextDraw = performance.now() + QUIET_MS;
  let shown = false;
  return {
    update(status) {
      if (!process.stderr.isTTY || performance.now() < nextDraw) return;
      process.stderr.write(CLEAR_LINE + status);
      nextDraw = performance.now() + REDRAW_MS;
      shown = true;
    },
    clear() {
      if (shown) process.stderr.write(CLEAR_LINE);
      shown = false;
    },
  };
}
