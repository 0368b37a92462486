import type { Selection } from "./operator.js";
import type { Token } from "./token.js";

/** An operand that its operator wants only for one value of the condition, as `b` in `a && b`. */
export interface Branch {
  readonly selection: Selection;
  /** Its index among the operands, where the condition is 0. */
  readonly operand: number;
  /** The index of its last token. */
  readonly last: number;
}

export const isTaken = ({ selection, operand }: Branch, condition: boolean): boolean =>
  selection.select(condition) === operand;

/** For each token of an infix text, the branch that starts there, if one does. */
export function findBranches(tokens: readonly Token[]): (Branch | undefined)[] {
  const branches: (Branch | undefined)[] = tokens.map(() => undefined);
  // For each value on the stack, the first of the tokens that compute it.
  const starts: number[] = [];
  tokens.forEach(({ kind, value }, index) => {
    const bounds = [...starts.splice(starts.length - (kind === "operator" ? value.arity : 0)), index];
    starts.push(bounds[0]);
    if (kind !== "operator" || typeof value.exact !== "object") return;
    for (let operand = 1; operand < value.arity; operand++) {
      branches[bounds[operand]] = { selection: value.exact, operand, last: bounds[operand + 1] - 1 };
    }
  });
  return branches;
}
