/** Far below the library's defaults, since the work is done between two keystrokes. */
export const LIMITS = { maxLength: 2000, maxDigits: 2000, maxSteps: 200_000 };
