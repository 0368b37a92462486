import { format, isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { Cell, Stack } from "./index.js";

function stackOf(...values) {
  const stack = new Stack();
  for (const value of values) stack.push(value);
  return stack;
}

test("a cell holds a value and the next cell", () => {
  const bottom = new Cell(1);
  expect(new Cell(2, bottom)).toEqual({ value: 2, next: { value: 1, next: undefined } });
});

test("the last value in is the first out, even undefined", () => {
  const stack = stackOf(undefined, "b");
  expect([stack.size, stack.peek(), stack.pop(), stack.isEmpty()]).toEqual([2, "b", "b", false]);
  expect([stack.pop(), stack.isEmpty(), stack.size]).toEqual([undefined, true, 0]);
});

test.each(["pop", "peek"])("%s refuses an empty stack, and leaves it empty", (method) => {
  const stack = new Stack();
  expect(() => stack[method]()).toThrow(expect.objectContaining({ name: "RpnError", code: "underflow" }));
  expect(stack.size).toBe(0);
});

test("iteration goes from the top, and takes nothing off", () => {
  const stack = stackOf(1, 2, 3);
  expect([[...stack], stack.size]).toEqual([[3, 2, 1], 3]);
});

test("JSON lists the values bottom first, so that pushing them makes the same stack", () => {
  const stack = stackOf(1, "b", [3]);
  expect([JSON.stringify(stack), JSON.stringify(new Stack())]).toEqual(['[1,"b",[3]]', "[]"]);
  expect([...stackOf(...JSON.parse(JSON.stringify(stack)))]).toEqual([[3], "b", 1]);
});

test("console.log shows the values, even of a stack that holds itself", () => {
  const stack = stackOf(1n, "b");
  expect(format(stack)).toBe("{ bottomToTop: [ 1n, 'b' ] }");
  stack.push(stack);
  expect(format(stack)).toContain("[Array]");
});

test("the size cannot be set", () => {
  expect(() => {
    new Stack().size = 1;
  }).toThrow(TypeError);
});

test("stacks are deeply equal when their values are, however they came by them", () => {
  const stack = stackOf(1, { name: "b" }, 3);
  stack.pop();
  expect(stack).toStrictEqual(stackOf(1, { name: "b" }));
  expect(isDeepStrictEqual(stack, stackOf(1, { name: "b" }))).toBe(true);
  for (const other of [stackOf(), stackOf(1), stackOf(1, { name: "c" }), stackOf({ name: "b" }, 1)]) {
    expect(stack).not.toEqual(other);
    expect(isDeepStrictEqual(stack, other)).toBe(false);
  }
});

test("deep equality reaches the bottom of 100,000 values", () => {
  function deep(bottom) {
    const stack = stackOf(bottom);
    while (stack.size < 100_000) stack.push(0);
    return stack;
  }
  expect([isDeepStrictEqual(deep(1), deep(1)), isDeepStrictEqual(deep(1), deep(2))]).toEqual([true, false]);
  expect(deep(1)).toEqual(deep(1));
});

test("a frozen stack still works", () => {
  const stack = Object.freeze(stackOf(1));
  stack.push(2);
  expect([...stack]).toEqual([2, 1]);
});
