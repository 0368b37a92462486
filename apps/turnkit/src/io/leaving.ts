// How a game is left, and taken up again.
import { constants } from "node:os";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * Calls `leave` however the program ends, a signal included. A signal is heard only between two tasks of the event
 * loop, so it never cuts a save short, and a long loop must give way now and then.
 */
export function onLeaving(leave: (isInterrupted: boolean) => void): void {
  let isInterrupted = false;
  for (const signal of SIGNALS) {
    process.on(signal, () => {
      isInterrupted = true;
      process.exit(128 + constants.signals[signal]);
    });
  }
  process.once("exit", () => leave(isInterrupted));
}

/** A command of this program, to be pasted into a shell. */
export function commandLine(words: readonly string[]): string {
  return ["turnkit", ...words.map(shellWord)].join(" ");
}

function shellWord(word: string): string {
  if (/^[\p{L}\p{N}_./:-]+$/u.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}
