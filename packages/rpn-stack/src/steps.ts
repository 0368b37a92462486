// What each kind of work counts for against `maxSteps`, where running a token is one step. Big numbers have their
// prices in numbers/cost.ts.

/** Keeping something for a token until the end of the call. The limit on steps thus bounds memory. */
export const KEEPING_STEPS = 3;

/** Making an error. */
export const ERROR_STEPS = 100;

/** Reading or copying the text of a number. */
export const CHARACTERS_PER_STEP = 100;
