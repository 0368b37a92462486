/**
 * The key of all that changes in a fighter or a referee. Deep equality sees a symbol key, where it misses a
 * private field, and JSON leaves it out. Every copy of this package has the same one.
 */
export const STATE: unique symbol = /* @__PURE__ */ Symbol.for("@arena/core.state");
