// The bundler inlines the constants of a module that imports nothing, which the hot loops rely on.

export const LINE_FEED = 10;
export const SPACE = 32;
export const TIMES = 42;
export const PLUS = 43;
export const COMMA = 44;
export const MINUS = 45;
export const SLASH = 47;
export const ZERO = 48;
