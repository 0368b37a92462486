/** How tightly each form binds in infix, from the loosest. Only their order matters. */
export const PRECEDENCE = {
  comparison: 1,
  sum: 2,
  product: 3,
  prefix: 4,
  power: 5,
  /** A number, a name or a call, which never needs parentheses. */
  primary: 6,
} as const;
