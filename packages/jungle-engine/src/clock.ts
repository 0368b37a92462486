// Node and browsers both have this global, but a library's build sees the types of neither.
declare const performance: { now(): number; timeOrigin: number };

const origin = performance.timeOrigin;

/** Milliseconds on a steady clock that all threads share. */
export const now = (): number => origin + performance.now();
