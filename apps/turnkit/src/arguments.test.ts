import { expect, test } from "vitest";
import { commandLine, parseArguments } from "./arguments.js";
import { wholeNumberIn } from "./options.js";

const command = {
  args: ["FILE", "[MORE]"],
  options: {
    json: {},
    seed: { value: "S" },
    lang: { choices: ["fr", "en"] },
    set: { value: "X", multiple: true },
  },
};
const parse = (line) => parseArguments(command, line.split(" ").filter(Boolean));

test("options have defaults, and may stand anywhere", () => {
  expect(parse("-")).toEqual({
    args: ["-"],
    options: { json: false, seed: undefined, lang: undefined, set: [] },
  });
  expect(parse("--seed -5 a --json --set x=1 --lang=EN --set=y -- --b")).toEqual({
    args: ["a", "--b"],
    options: { json: true, seed: "-5", lang: "en", set: ["x=1", "y"] },
  });
});

test("a command may take arguments that start with a dash", () => {
  const words = ["-5 3 -", "-x^2", "-", "-(1)", "--3"];
  expect(parseArguments({ args: ["[WORD...]"], dashedArgs: true }, words).args).toEqual(words);
});

test("help and version win over mistakes", () => {
  expect([parse("--nope -h"), parse("--version")]).toEqual(["help", "version"]);
});

test.each([
  ["", "FILE is missing."],
  ["a b c", 'Unexpected argument "c".'],
  ["a --constructor=1", "Unknown option --constructor."],
  ["a -xyz", "Unknown option -xyz."],
  ["a -depth 3", "Unknown option -depth."],
  ["a -seed 3", "Unknown option -seed. Write it with two dashes: --seed."],
  ["a --seed", "--seed needs a value."],
  ["a --seed --json", "--seed needs a value."],
  ["a --seed 1 --seed 2", "--seed is given twice."],
  ["a --json=1", "--json takes no value."],
  ["a --lang de", '--lang is one of fr, en, not "de".'],
])("%j is refused", (line, message) => expect(() => parse(line)).toThrow(message));

test.skipIf(process.platform === "win32")(
  "a command line is written with the options that were given",
  () => {
    const options = { json: true, watch: false, foes: undefined, level: 0, resume: "Al's game" };
    expect(commandLine(["battle", "a.json"], options)).toBe(
      "turnkit battle a.json --json --level 0 --resume 'Al'\\''s game'",
    );
  },
);

test("whole numbers", () => {
  const search = { options: { depth: { value: "N", read: wholeNumberIn(1, 12) } } };
  const depthOf = (text) => parseArguments(search, ["--depth", text]).options.depth;
  expect(depthOf("12")).toBe(12);
  for (const text of ["", "0", "13", "1.5", "1e1", "0x2"]) {
    expect(() => depthOf(text)).toThrow("--depth takes a whole number from 1 to 12");
  }
});
