import { PassThrough } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { afterEach, expect, test, vi } from "vitest";
import { openCalculator } from "./interactive.js";
import { toRequest } from "./request.js";

const [UP, LEFT, CTRL_C, CTRL_D] = ["\u001b[A", "\u001b[D", "\u0003", "\u0004"];

afterEach(() => vi.restoreAllMocks());

/** Types at a make-believe terminal, and gives the lines that the calculator answers. */
const session = (...keys) => sessionWith({}, keys);

/** The same for whole lines. */
const typed = (lines, flags = {}) => sessionWith(flags, [...lines.map((line) => `${line}\r`), CTRL_D]);

async function sessionWith(flags, keys) {
  vi.stubEnv("TERM", "xterm");
  const input = Object.assign(new PassThrough(), { isTTY: true });
  const output = Object.assign(new PassThrough({ encoding: "utf8" }), { isTTY: true });
  vi.spyOn(process, "stdin", "get").mockReturnValue(input);
  for (const name of ["stdout", "stderr"]) vi.spyOn(process, name, "get").mockReturnValue(output);
  const closed = openCalculator(toRequest({ var: [], ...flags }));
  for (const key of keys) {
    input.write(key);
    await setImmediate();
  }
  await closed;
  const lines = stripVTControlCharacters(output.read()).split(/\r*\n/).slice(1);
  return lines.filter((line) => line !== "" && !line.startsWith(">"));
}

test("shows the stack after each line, keeps definitions, and undoes", async () => {
  const lines = await session("1 3\r", ": sq dup * ;\r", "sq\r", "clear\r", "UNDO\r", "undo\r", "quit\r");
  expect(lines).toEqual(["[1 3]", "[1 3]", "[1 9]", "[]", "[1 9]", "[1 3]"]);
});

test("a failed line leaves the stack as it was", async () => {
  expect(await session("1 2\r", "+ 0 /\r", CTRL_D)).toEqual([
    "[1 2]",
    '"/" at offset 4: Division by zero.',
    "  + 0 /",
    "      ^",
    "[1 2]",
  ]);
});

test("recalls and edits earlier lines", async () => {
  expect(await session("12\r", UP, LEFT, "0", "\r", CTRL_D)).toEqual(["[12]", "[12 102]"]);
});

test("Ctrl+C gives up the line, and then the calculator", async () => {
  expect(await session("12", LEFT, CTRL_C, "3\r", CTRL_C)).toEqual(["[3]"]);
});

test("a deep stack shows only its top", async () => {
  expect(await session(`${"7 ".repeat(25)}\r`, CTRL_D)).toEqual([`[(5 more)${" 7".repeat(20)}]`]);
});

const stacks = (lines) => lines.filter((line) => line.startsWith("["));

test("marks what is approximate, and shortens a long fraction without losing it", async () => {
  expect(await typed(["1/3 2 sqrt", "clear", "2/3 50 ^", "full", "3/2 50 ^ *"])).toEqual([
    `[1/3 ~${Math.SQRT2}]`,
    "[]",
    expect.stringMatching(/^\[1\.56832854548\d+e-9\.\.\.]$/),
    `${2n ** 50n}/${3n ** 50n}`,
    expect.any(String),
    "[1]",
  ]);
});

test("stores and recalls by name, and keeps the last result", async () => {
  const lines = await typed(["3 sto a 4 STO b hypot", "clear", "ans rcl a * b +", "vars"]);
  expect(lines).toEqual(["[5]", "[]", "[19]", "a = 3", "b = 4", "[19]"]);
});

test("a store is undone with its line, and is not made by a line that fails", async () => {
  const lines = await typed(["1 sto x", "2 sto x 3", "undo", "5 sto x 0 /", "7 sto dup", "sto 9", "x"]);
  expect(stacks(lines)).toEqual(["[1]", "[1 2 3]", "[1]", "[1]", "[1]", "[1]", "[1 1]"]);
  expect(lines).toContain('"/" at offset 10: Division by zero.');
});

test("an assignment is answered with how to store", async () => {
  expect((await typed(["x = 5"], { infix: true }))[0]).toContain('type "5 sto x"');
});

test("switches notation, places and floating point", async () => {
  const lines = await typed([
    "1/3",
    "infix",
    "ans * 2 sto y",
    "places 2",
    "places off",
    "float",
    "y * 0.3",
    "exact",
  ]);
  expect(stacks(lines).filter((_, index) => [2, 3, 4, 7].includes(index))).toEqual([
    "[1/3 2/3]",
    "[0.33 0.67]",
    "[1/3 2/3]",
    `[1/3 2/3 ~${(2 / 3) * 0.3}]`,
  ]);
  expect((await typed(["1 + 2"]))[0]).toContain('type "infix" to switch');
});

test("a variable that is named like a word or a command is written with $", async () => {
  const lines = await typed(["float", "1 sin", "$float ans e $sin"], {
    var: ["float=1", "ans=2", "e=3", "sin=4"],
  });
  expect(lines.slice(0, 3)).toEqual([
    "Computing in floating point.",
    "[]",
    expect.stringContaining("write $sin"),
  ]);
  expect(lines.at(-1)).toBe("[1 2 3 4]");
});

test("refuses ! after a number, which could be a factorial", async () => {
  const lines = await typed(["5 !", "5 fact", "1 > !"]);
  expect([lines[0], stacks(lines)]).toEqual([
    expect.stringContaining("Write fact, or not."),
    ["[]", "[120]", "[0]"],
  ]);
});
