import { expect, test } from "vitest";
import { calculate, readVariables, translate } from "./calculate.js";

const input = (text, notation = "postfix") => ({ text, notation, variables: "", numbers: "exact" });
const DOUBLINGS = Array.from({ length: 40 }, (_, n) => `: w${n + 1} w${n} w${n} ;`).join(" ");

test("the steps before an error are kept, and the error has its place", () => {
  const { steps, fault } = calculate(input("1 2 + *"), {});
  expect(steps.map(({ token }) => token)).toEqual(["1", "2", "+"]);
  expect(fault).toMatchObject({ offset: 6, token: "*" });
});

test.each([
  ["a tower of powers", "2 10 9 ^ ^", {}],
  ["a huge number", "1e999999999", {}],
  ["a huge variable", "x", { x: "1e999999999" }],
  ["definitions that double", `: w0 1 ; ${DOUBLINGS} w40`, {}],
  ["a long text", "1 ".repeat(5000), {}],
])("%s meets a limit", (_, text, variables) => {
  expect(calculate(input(text), variables).fault.message).toMatch(
    /^The playground .* [\d,]+ (digits|steps of work|characters)\.$/,
  );
});

test("a text is translated when it has another form", () => {
  expect(translate(input("(1 + 2) * 3", "infix"))).toBe("1 2 + 3 *");
  expect(translate(input("1 2"))).toBeUndefined();
  expect(translate(input(`: w0 dup + ; ${DOUBLINGS} 1 w40`))).toBeUndefined();
});

test("variables are names and values between commas", () => {
  expect(readVariables(" x=1, $depth = 1/2;")).toEqual({ x: "1", depth: "1/2" });
  expect(() => readVariables("x = 1,5")).toThrow('found "5"');
  expect(() => readVariables("x = 1, x = 2")).toThrow('"x" is given twice');
});

test("a word that hides a variable is a fault, which says what to write", () => {
  const box = readVariables("width = 2, height = 3, depth = 4");
  const { steps, fault } = calculate(input("width height * depth *"), box);
  expect(steps).toEqual([]);
  expect(fault).toEqual({ offset: 15, token: "depth", message: expect.stringContaining("write $depth") });
  expect(`${calculate(input("width height * $depth *"), box).steps.at(-1).stack}`).toBe("24");
});
