const STATE = /* @__PURE__ */ Symbol.for("@rpn/stack.state");

/**
 * Shows an object's state to deep equality, under an enumerable symbol key, which JSON leaves out.
 *
 * The key holds a getter, which describes the state in flat lists. The state itself is linked (cells, or definitions
 * that call others), and comparing links by recursion would overflow the call stack on a long chain.
 */
export function exposeState<Owner extends object>(owner: Owner, describe: (this: Owner) => unknown): void {
  Object.defineProperty(owner, STATE, { enumerable: true, get: describe });
}

/** Sets what Node's `console.log` shows. As a method, its computed key would keep the class in every bundle. */
export function exposeSummary(owner: object, summarise: () => object): void {
  Object.defineProperty(owner, Symbol.for("nodejs.util.inspect.custom"), { value: summarise });
}
