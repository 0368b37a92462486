import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";
import { folderWith, program, turnkit } from "./turnkit.js";

const bytes = (text) => Buffer.from(text, "latin1");

test.each([
  ["a NUL", "1 2 +\n3\0\n4 5 +\n", 2],
  ["a NUL that could begin UTF-16", "3\0\n1 2 +\n4 5 +\n", 1],
  ["a stray byte", "1 2 +\n3 \xff\n4 5 +\n", 2],
  ["a stray byte after a byte-order mark", "\xef\xbb\xbf\xff\n1 2 +\n4 5 +\n", 1],
])("%s spoils one line of the calculator's input", (_, input, line) => {
  const { status, stdout, stderr } = turnkit(["rpn"], { input: bytes(input) });
  expect([status, stdout, stderr]).toEqual([1, "3\n9\n", expect.stringContaining(`line ${line}: `)]);
});

test("a stray byte leaves the accents of other lines whole", () => {
  const input = Buffer.concat([bytes("\xff\n"), Buffer.from("été 2 *\n")]);
  expect(turnkit(["rpn", "--var", "été=4"], { input }).stdout).toBe("8\n");
});

test("UCI outlives bad bytes, and answers no go with a move of an earlier position", () => {
  const input = bytes(
    "isready\n\0\n\xff\xfe\xff\nposition startpos moves g3\0g4\ngo\nposition startpos\ngo depth 1 \0\n",
  );
  const { status, stdout } = turnkit(["jungle", "uci"], { input });
  expect([status, ...stdout.match(/^bestmove .*/gm)]).toEqual([
    0,
    "bestmove (none)",
    expect.stringMatching(/ \w{4}$/),
  ]);
});

test("a variable may be named like the folder's only file", () => {
  const cwd = folderWith({ x: "" });
  expect(turnkit(["rpn", "--var", "x=2", "x", "3", "+"], { cwd })).toEqual({
    status: 0,
    stdout: "5\n",
    stderr: "",
  });
});

/** Runs the program with nobody reading one of its outputs. Gives the exit code and the other output. */
async function withClosed(closed, args, input) {
  const child = spawn(process.execPath, [program, ...args], { cwd: folderWith() });
  child[closed].destroy();
  await once(child[closed], "close");
  child.stdin.end(input);
  const open = closed === "stdout" ? child.stderr : child.stdout;
  const [chunks, [status]] = await Promise.all([open.toArray(), once(child, "exit")]);
  return [status, chunks.join("")];
}

test("a failure keeps its exit code when nobody reads stderr, and the work goes on", async () => {
  expect(await withClosed("stderr", ["rpg"], "level Nobody")).toEqual([1, ""]);
  expect(await withClosed("stderr", ["rpn"], "+\n1 2 +")).toEqual([1, "3\n"]);
  expect(await withClosed("stderr", ["rpn", "--nope"], "")).toEqual([2, ""]);
});

test("a script that fails says so when nobody reads stdout", async () => {
  const result = await withClosed("stdout", ["rpg", "--save", "p.json"], "hero mage|A\nlevel A\nlevel B");
  expect(result).toEqual([1, expect.stringContaining("Line 3")]);
});
