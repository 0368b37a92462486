import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, turnkit } from "./turnkit.js";

/** Each character is a byte. */
const bytes = (text) => Buffer.from(text, "latin1");
const utf16 = (text) => Buffer.from(text, "utf16le");
const script = (name) => `hero mage|${name}\r\nlevel ${name}\r\n`;

test.each([
  ["windows-1252", "Cœur d’été €", bytes(script("C\x9cur d\x92\xe9t\xe9 \x80"))],
  ["cp1251", "Иван", bytes(script("\xc8\xe2\xe0\xed"))],
  ["GBK", "老虎", bytes(script("\xc0\xcf\xbb\xa2"))],
  ["utf-16le", "Zoé", utf16(`\ufeff${script("Zoé")}`)],
  ["utf-16be", "Zoe", utf16(script("Zoe")).swap16()],
])("a file in %s is refused, until that is named", (encoding, name, input) => {
  expect(turnkit(["rpg"], { input })).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/input is not text in UTF-8\..*--encoding NAME.*Excel, "CSV UTF-8"/),
  });
  expect(turnkit(["rpg", "--encoding", encoding], { input }).stdout).toBe(`${name} reached level 2!\n`);
});

test("UTF-8 may have a byte order mark, but may not stop within a character", () => {
  expect(turnkit(["rpg"], { input: `\ufeff${script("Zoé")}` }).stdout).toBe("Zoé reached level 2!\n");
  expect(turnkit(["rpg"], { input: bytes("hero mage|Zo\xc3") }).stderr).toContain("not text in UTF-8");
});

const ROSTER = "name,hp,damage\nZoé,9,4\nBo,9,2\n";
const RECORD = '[Player1 "Zoé"] 1. g3g4 a7a6 *';
const CONTENT = JSON.stringify({
  version: 2,
  classes: [{ name: "Zoé", attackPower: 20 }],
  encounters: [{ name: "Zoé", heroes: ["Zoé"], foes: ["Warrior"] }],
});

test.each([
  ["duel --roster file", ROSTER],
  ["duel odds --roster file", ROSTER],
  ["duel table file", ROSTER],
  ["duel replay file", () => turnkit(["duel", "Zoé,5,5", "Bo,5,5", "--save", "-"]).stdout],
  ["jungle play --resume file", RECORD],
  ["jungle analyse file --depth 1", RECORD],
  ["jungle review file --depth 1", RECORD],
  ["battle file --watch", CONTENT],
  ["battle odds file --battles 5", CONTENT],
])("%s takes --encoding", (line, text) => {
  const cwd = folderWith({ file: bytes(typeof text === "string" ? text : text()) });
  expect(turnkit(line.split(" "), { cwd }).stderr).toContain("file is not text in UTF-8");
  expect(turnkit([...line.split(" "), "--encoding", "windows-1252"], { cwd }).stdout).toContain("Zoé");
});

test.each([
  ["rpn --var été=4", "été 2 *\n", "8"],
  ["jungle play", "éléphant a4\n", "a3 to a4"],
  ["jungle uci", "isready\n", "readyok"],
])("%s takes --encoding for its lines", (line, text, answer) => {
  const args = [...line.split(" "), "--encoding", "utf-16le"];
  expect(turnkit(args, { input: utf16(text), cwd: folderWith() }).stdout).toContain(answer);
});

test("an unknown encoding is bad usage", () => {
  expect(turnkit(["rpg", "--encoding", "ansi"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not "ansi"'),
  });
});

test("a party stays UTF-8 beside a script in another encoding", () => {
  const cwd = folderWith();
  const run = (flags, text) =>
    turnkit(["rpg", "--encoding", "latin1", ...flags], { cwd, input: bytes(text) });
  run(["--save", "p"], "hero mage|Zoé");
  expect(run(["--load", "p"], "level Zoé").stdout).toBe("Zoé reached level 2!\n");
});

test("a stray byte leaves a record as it is", () => {
  const file = bytes('[Player1 "Zo\xc3\xa9"]\n1. g3g4 {caf\xe9} *\n');
  const cwd = folderWith({ file });
  const { status } = turnkit(["jungle", "play", "--resume", "file"], { cwd, input: "a7a6" });
  expect([status, readdirSync(cwd), readFileSync(join(cwd, "file"))]).toEqual([1, ["file"], file]);
});

test("a resumed record becomes UTF-8, and the same command does not then garble it", () => {
  const cwd = folderWith({ file: bytes(RECORD) });
  const resume = (input, ...flags) =>
    turnkit(["jungle", "play", "--resume", "file", ...flags], { cwd, input });
  expect(resume("", "--encoding", "latin1").stderr).toContain("--resume file --encoding windows-1252\n");
  expect(resume("g4g5", "--encoding", "latin1").stderr).toMatch(/is now in UTF-8.*--resume file\n/s);
  expect([resume("a6a5").status, resume("g5g6", "--encoding", "latin1").status]).toEqual([0, 1]);
  expect(readFileSync(join(cwd, "file"), "utf8")).toMatch(/"Zoé".*a6a5 \*/s);
});
