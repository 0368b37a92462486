// How tightly each form binds in infix, from the loosest. Only their order matters.

export const COMPARISON = 1;
export const SUM = 2;
export const PRODUCT = 3;
export const PREFIX = 4;
export const POWER = 5;
/** A number, a name or a call, which never needs parentheses. */
export const PRIMARY = 6;
