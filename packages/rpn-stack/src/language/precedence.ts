// How tightly each form binds in infix, from the loosest. Only their order matters.

export const CONDITIONAL = 1;
export const OR = 2;
export const AND = 3;
/** The word. Its symbol, `!`, is a prefix like `-`. */
export const NOT = 4;
export const COMPARISON = 5;
export const SUM = 6;
export const PRODUCT = 7;
export const PREFIX = 8;
export const POWER = 9;
/** A number, a name or a call, which never needs parentheses. */
export const PRIMARY = 10;
