import { expect, test } from "vitest";
import { trace } from "./index.js";

const line = ({ token, stack }) => `${token}: ${stack.map((value) => value ?? "?").join(" ")}`;

test("gives each token with the stack after it", () => {
  const lines = ["1: 1", "2: 1 2", "3: 1 2 3", "*: 1 6", "+: 7", "4: 7 4", "*: 28"];
  expect(Array.from(trace("1 2 3 * + 4 *"), line)).toEqual(lines);
});

test("follows infix in the order in which it runs", () => {
  const steps = [...trace("1 + x", { x: 2 }, { notation: "infix" })];
  expect(steps.map(({ offset }) => offset)).toEqual([0, 4, 2]);
  expect([Object.isFrozen(steps[0]), Object.isFrozen(steps[0].stack)]).toEqual([true, true]);
});

test("a call of a definition is one step", () => {
  expect(Array.from(trace(": square dup * ; 3 square"), line)).toEqual(["3: 3", "square: 9"]);
});

test.each([
  ["1 +", ["1: 1"], "needs 2 values"],
  ["1 0 /", ["1: 1", "0: 1 0", "/: ?"], "Division by zero"],
])("%s gives its steps before its error", (text, expected, says) => {
  const lines = [];
  expect(() => {
    for (const step of trace(text)) lines.push(line(step));
  }).toThrow(says);
  expect(lines).toEqual(expected);
});

test.each([
  [() => trace(12), "invalid-argument"],
  [() => trace("1", null), "invalid-argument"],
  [() => trace("1", {}, { nope: 1 }), "invalid-argument"],
  [() => trace("1 2+"), "unknown-word"],
  [() => trace("(1", {}, { notation: "infix" }), "bad-syntax"],
])("%s is refused at the call", (call, code) => expect(call).toThrow(expect.objectContaining({ code })));

test("the stacks that it gives count as work", () => {
  expect(() => [...trace("1 ".repeat(100), {}, { maxSteps: 5000 })]).toThrow("maxSteps");
});
