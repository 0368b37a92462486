// How tightly each form binds in infix. A call binds like a number or a name.

export const COMPARISON = 1;
export const SUM = 2;
export const PRODUCT = 3;
export const NEGATION = 4;
export const POWER = 5;
export const CALL = 6;
