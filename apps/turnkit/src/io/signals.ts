// What Ctrl-C and the other signals do. Without a call to this file, they end the program at once.
import { constants } from "node:os";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** The exit code by which a shell knows that a signal ended the work. */
export const exitCodeOf = (signal: (typeof SIGNALS)[number]): number => 128 + constants.signals[signal];

/**
 * Calls `leave` however the program ends, a signal included. A signal is heard only between two tasks of the event
 * loop, so it never cuts a save short, and a long loop must give way now and then.
 */
export function onLeaving(leave: (isInterrupted: boolean) => void): void {
  let isInterrupted = false;
  for (const signal of SIGNALS) {
    process.on(signal, () => {
      isInterrupted = true;
      process.exit(exitCodeOf(signal));
    });
  }
  process.once("exit", () => leave(isInterrupted));
}

/** For work that can stop early with what it has found. A second Ctrl-C ends the program. */
export function abortOnCtrlC(): AbortSignal {
  const controller = new AbortController();
  process.once("SIGINT", () => controller.abort());
  return controller.signal;
}
