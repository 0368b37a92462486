import { evalRpn, Stack } from "@rpn/stack";

/** Evaluates some of the brief's expressions, then uses the stack that the calculator runs on. */
export function showCalculator(print: (text: string) => void): void {
  for (const expression of ["1 2 3 * + 4 *", "2 5 * 6 + 2 *", "1 2 + *"]) {
    print(`${expression}  =  ${evalRpn(expression) ?? "no result: it is badly written"}`);
  }

  const stack = new Stack<number>();
  stack.push(1);
  stack.push(2);
  print(`\nA stack that is given 1 then 2 gives back ${stack.pop()} then ${stack.pop()}.`);
}
