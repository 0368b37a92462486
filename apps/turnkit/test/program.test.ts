import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";
import { version } from "../package.json";
import { program, turnkit } from "./turnkit.js";

test("the tour shows all four systems, and never reads its input", async () => {
  const child = spawn(process.execPath, [program]);
  const [chunks, [status]] = await Promise.all([child.stdout.toArray(), once(child, "exit")]);
  const text = Buffer.concat(chunks).toString();
  expect(status).toBe(0);
  expect(text).toMatch(/🦁.*turnkit jungle.*points de vie.*turnkit duel.*\* {2}= {2}28.*turnkit rpn/s);
  expect(text).toMatch(/Orc takes 16\.0 damage \(HP 84\.0\).*turnkit rpg/s);
});

test("every command has help with examples, which fits 80 columns", () => {
  const paths = [[]];
  for (const path of paths) {
    const { status, stdout, stderr } = turnkit([...path, "--help"]);
    expect([status, stderr]).toEqual([0, ""]);
    expect(stdout).toMatch(/Usage:\n {2}turnkit.*Examples:\n.*turnkit/s);
    expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
    expect(stdout.split("Examples:")[1], "PowerShell takes a bare comma for a list").not.toMatch(
      / [^'" ]+,\S/,
    );
    const commands = stdout.match(/Commands:\n(.*?)\n\n/s)?.[1].split("\n") ?? [];
    paths.push(...commands.map((line) => [...path, line.trim().split(" ")[0]]));
  }
  expect(paths).toContainEqual(["jungle", "play"]);
});

test("--version", () => expect(turnkit(["--version"]).stdout).toBe(`${version}\n`));

test("the board comes in ASCII and as JSON", () => {
  expect(turnkit(["jungle", "--ascii"]).stdout).toMatch(/^([ -~]+\n){9}$/);
  expect(JSON.parse(turnkit(["jungle", "--json"]).stdout).grid[0][0].piece).toEqual({
    owner: "player1",
    animal: "lion",
  });
});

test.each([
  [["chess"], 'Unknown command "chess". The commands are jungle, duel, rpn, rpg, dice, battle.'],
  [["jungle", "--colour"], "Unknown option --colour."],
  [["\u001b[2J"], 'Unknown command "\\u001b[2J".'],
])("%j is bad usage", (args, message) => {
  expect(turnkit(args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("it is quiet when its reader goes away", async () => {
  const child = spawn(process.execPath, [program]);
  child.stdout.destroy();
  const [errors, [status]] = await Promise.all([child.stderr.toArray(), once(child, "exit")]);
  expect([status, errors]).toEqual([0, []]);
});
