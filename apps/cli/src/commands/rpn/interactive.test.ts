import { PassThrough } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { expect, test, vi } from "vitest";
import { openCalculator } from "./interactive.js";
import { toRequest } from "./request.js";

const [UP, LEFT, CTRL_C, CTRL_D] = ["\u001b[A", "\u001b[D", "\u0003", "\u0004"];

/** Types at a make-believe terminal, and gives the lines that the calculator answers. */
async function session(...keys) {
  vi.stubEnv("TERM", "xterm");
  const input = new PassThrough();
  const output = Object.assign(new PassThrough({ encoding: "utf8" }), { isTTY: true });
  const closed = openCalculator(toRequest({ var: [] }), { input, output });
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
