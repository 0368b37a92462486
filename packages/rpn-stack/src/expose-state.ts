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
