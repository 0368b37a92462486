// The limits and costs that no option changes.

/** What it costs to keep something for a token until the end of the call. The limit on steps thus bounds memory. */
export const KEEPING_STEPS = 3;

/** Making an error takes about as long as this many steps. */
export const ERROR_STEPS = 100;

/** A longer text was not typed by hand, and is not worth a second reading. */
export const LONGEST_TYPED = 1000;

/** How many lines a calculator can take back. */
export const MOST_UNDOS = 100;
