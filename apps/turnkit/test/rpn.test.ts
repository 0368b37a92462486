import { describe, expect, test } from "vitest";
import { folderWith, turnkit } from "./turnkit.js";

const rpn = (args, options) => turnkit(["rpn", ...args], { cwd: folderWith(), ...options });

test.each([
  [["-5 47 +"], "42"],
  [["-5", "47", "+"], "42"],
  [["5", "2", "-"], "3"],
  [["--infix", "-x^2 / 7", "--var", "x=3"], "-9/7"],
  [["__proto__ $depth *", "--var", "__proto__=0.1", "--var", "depth=3"], "0.3"],
  [["$max 7 MAX", "--var", "max=9"], "9"],
  [["--infix", "width * depth", "--var", "width=2", "--var", "depth=3"], "6"],
  [["--to", "infix", "1 2 3 * + 4 *"], "(1 + 2 * 3) * 4"],
  [["--to", "postfix", "(1 + 2 * 3) * 4"], "1 2 3 * + 4 *"],
  [["--float", "2 sqrt"], "1.4142135623730951"],
  [["--float", "--stack", "1 0.1 div 1 0.1 mod"], "10 0"],
  [["--infix", "round(2.675, 2) + 17 % 5 * true"], "4.68"],
  [["--float", "--places", "3", "pi 2 / sin e ln +"], "2.000"],
  [["e $sum *", "--var", "e=2", "--var", "sum=3"], "6"],
  [["--infix", "=ROUNDUP(-2^2 * A1%, 1)", "--var", "A1=11"], "0.5"],
  [["--float", "--places", "4", "-9 1/3 ^"], "-2.0801"],
  [["--float", "1e100"], "1e+100"],
  [["--places", "2", "--stack", "2/3 1.005 7"], "0.67 1.01 7.00"],
  [["--decimal-comma", "3,5 x *", "--var", "x=0,5"], "1.75"],
  [["--trace", "12 3 +"], "12 | 12\n3  | 12 3\n+  | 15\n15"],
  [["x 4 *", "--var", "x = 1 / 2"], "2"],
  [["--json", "1 3 /"], '{"result":"1/3"}'],
  [["--json", "--stack", "--trace", "7"], '{"trace":[{"token":"7","offset":0,"stack":["7"]}],"stack":["7"]}'],
])("%j prints %j", (args, output) =>
  expect(rpn(args)).toEqual({ status: 0, stdout: `${output}\n`, stderr: "" }),
);

describe("a bad expression", () => {
  test("gets a caret under its token, in the columns of a terminal", () => {
    const stderr =
      'turnkit: "swap" at offset 3: This word needs 2 values, but the stack holds only 1.\n  価格 swap\n       ^^^^\n';
    expect(rpn(["価格\tswap", "--var", "価格=1"])).toEqual({ status: 1, stdout: "", stderr });
  });

  test("is shown in part when it is long, and without its control characters", () => {
    const [, shown, carets] = rpn([`${"1 ".repeat(500)}\u001b[2J${" 1".repeat(500)}`]).stderr.split("\n");
    expect(shown).toMatch(/^ {2}\.{3}(1 ){15}\\u001b\[2J( 1){15}\.{3}$/);
    expect(carets).toBe(`${" ".repeat(35)}^^^^^^^^^`);
  });

  test.each([
    [["1 + 2"], "add --infix."],
    [["2 sqrt"], "use --float."],
    [["3,5"], "use --decimal-comma."],
    [["10 20 ^", "--max-digits", "20"], "limit of 20 digits. To allow more, raise --max-digits."],
    [["--infix", "1 2 +"], "leave out --infix."],
    [["--to", "infix", "1 + 2"], "This looks like infix already."],
    [["width depth *", "--var", "width=2", "--var", "depth=3"], "write $depth."],
    [[""], "no value"],
  ])("%j names the way out", (args, says) => {
    expect(rpn(args)).toEqual({ status: 1, stdout: "", stderr: expect.stringContaining(says) });
  });

  test("is data with --json", () => {
    const { status, stdout, stderr } = rpn(["--json", "1 0 /"]);
    expect([status, stderr]).toEqual([1, ""]);
    expect(JSON.parse(stdout).error).toMatchObject({ code: "division-by-zero", offset: 4, token: "/" });
  });

  test("is blamed on the shell when it holds the folder's file names", () => {
    const cwd = folderWith({ "a b.txt": "", 7: "", ".hidden": "" });
    const { status, stderr } = rpn(["2", "3", "7", "a b.txt"], { cwd });
    expect([status, stderr]).toEqual([1, expect.stringContaining("in quotes")]);
    expect(rpn(["7", "7", "+"], { cwd }).stdout).toBe("14\n");
  });
});

test.each([
  [["1", "--var", "x"], "NAME=NUMBER"],
  [["1", "--var", "x=abc"], '--var "x=abc": The value must be a finite number, not "abc".'],
  [["1", "--var", "x=1,5"], "finite number"],
  [["1", "--var", "2x=1"], "A name is"],
  [["1", "--var", "x=1", "--var", "x=2"], "twice"],
  [["1", "--places", "-1"], "--places takes"],
  [["1", "--to", "infix", "--float"], "--float does not apply"],
  [["1", "--to", "infix", "--infix"], "--infix does not apply"],
])("%j is bad usage", (args, says) => {
  expect(rpn(args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(says) });
});

describe("standard input", () => {
  test.each(["utf-8", "utf-16le"])("gives one answer a line, in %s", (encoding) => {
    const input = Buffer.from("\uFEFF1 1 +\r\n\r\n 2\u00A05 ×", encoding);
    expect(rpn(["--encoding", encoding], { input })).toEqual({ status: 0, stdout: "2\n10\n", stderr: "" });
  });

  test("goes on after a bad line, and names it", () => {
    const result = rpn(["-"], { input: "1\n\n+\n3\n" });
    expect(result).toEqual({ status: 1, stdout: "1\n3\n", stderr: expect.stringContaining('line 3: "+"') });
  });

  test("numbers its lines in JSON", () => {
    expect(rpn(["--json"], { input: "\n4\n" }).stdout).toBe('{"line":2,"result":"4"}\n');
  });

  test("is an error when empty", () => {
    expect(rpn([])).toEqual({ status: 1, stdout: "", stderr: expect.stringContaining("No expression") });
  });
});

test("with --decimal-comma, a point that may mark thousands is refused", () => {
  const { stdout, stderr } = rpn(["--decimal-comma"], { input: "1.000 2 +\n0.125 1.5 + 1,000 +\n" });
  expect([stdout, stderr]).toEqual(["2.625\n", expect.stringMatching(/line 1: .*Write 1000, or 1,000/)]);
  expect(rpn(["--decimal-comma", "--var", "x=2.500", "x"]).stderr).toContain("Write 2500, or 2,500");
  expect(rpn(["1.000"]).stderr).toBe("");
});
