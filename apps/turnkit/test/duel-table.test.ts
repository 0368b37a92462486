import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { folderWith, turnkit } from "./turnkit.js";

const table = (content, ...flags) =>
  turnkit(["duel", "table", "r.csv", ...flags], { cwd: folderWith({ "r.csv": content }) });

test("the roster can be given as --roster, but not twice", () => {
  const input = "name,hp,damage\nA,5,1\nB,5,2";
  const cwd = folderWith({ "r.csv": input });
  const expected = { status: 0, stdout: table(input).stdout };
  expect(turnkit(["duel", "table", "--roster", "r.csv"], { cwd })).toMatchObject(expected);
  expect(turnkit(["duel", "table", "--roster", "-"], { input })).toMatchObject(expected);
  expect(table(input, "--roster", "r.csv")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Give ROSTER or --roster, not both."),
  });
});

describe("formats", () => {
  const roster = 'name,hp,damage\n=1+1,10,10\n"Smith, ""Al""",20,10\n龍王,20,10\n';

  test("text lines up in a terminal, where 龍 takes two columns", () => {
    expect(table(roster).stdout).toBe(`Rank  Fighter      Mean chance
   1  Smith, "Al"       75.00%
   1  龍王              75.00%
   3  =1+1                  0%

    Wins against     #1     #2    #3
#1  Smith, "Al"       -  50.0%  100%
#2  龍王          50.0%      -  100%
#3  =1+1             0%     0%     -
`);
  });

  test("a wide table goes on in blocks that fit the page", () => {
    const rows = Array.from({ length: 30 }, (_, index) => `F${index},${20 + index},1d8`);
    const { stdout } = table(["name,hp,damage", ...rows].join("\n"));
    expect(Math.max(...stdout.split("\n").map((line) => line.length))).toBeLessThanOrEqual(120);
    expect(stdout.match(/%/g)).toHaveLength(30 + 30 * 29);
  });

  test("CSV reads back, and a formula stays text", () => {
    expect(parse(table(roster, "--csv").stdout)).toEqual([
      ["rank", "name", "mean chance", 'Smith, "Al"', "龍王", "'=1+1"],
      ["1", 'Smith, "Al"', "0.75", "", "0.5", "1"],
      ["1", "龍王", "0.75", "0.5", "", "1"],
      ["3", "'=1+1", "0", "0", "0", ""],
    ]);
  });

  test("JSON is unrounded, from a pipe too", () => {
    const input = "name,hp,damage\nAragorn,120,6..18\nOgraukh,140,1..21";
    const { ranking, chances } = JSON.parse(turnkit(["duel", "table", "--json"], { input }).stdout);
    expect([ranking[1].name, chances[1]]).toEqual([
      "Aragorn",
      [expect.closeTo(0.3676036970831975, 14), null],
    ]);
  });

  test("a stalemate is shown as one", () => {
    expect(table("name,hp,damage,armour\nA,5,1,1\nB,5,1,1").stdout).toMatch(
      /- +stuck\n.*stuck +-\n\nstuck: neither/,
    );
  });
});

describe("a spreadsheet's file gives the clean file's result", () => {
  const clean = "name,hp,damage,miss\nBœuf,120,6..18,0.125\nZoë,140,2d10,0\nRat,90,d30,0.07\n";
  const french = "Nom;PV;Dégâts;Raté\r\nBœuf;120;6-18;12,5 %\r\nZoë;140;2D10;\r\nRat;90;1d30;0,07\r\n";

  test.each([
    ["French, with semicolons", `\ufeff${french}`],
    ["Windows-1252", Buffer.from(french.replace("œ", "\x9c"), "latin1"), "--encoding=windows-1252"],
    [
      "UTF-16 with tabs",
      Buffer.from(`\ufeff${french.replaceAll(";", "\t")}`, "utf16le"),
      "--encoding=utf-16",
    ],
    ["old Mac line ends", clean.replaceAll("\n", "\r")],
    [
      "a title with commas and a quote",
      `sep=;\nName, HP\n"Best" of 12" minis, season 2, draft\n\n${french};;;\n`,
    ],
    [
      "other orders, padding and extra columns",
      'MISS, Notes ,HP,Damage,Name\n7%,"a,\nb",90,d30,Rat\n,,,,\n "0,125" ,,120 ,6-18, Bœuf\n,,140,2d10,Zoë',
    ],
  ])("%s", (_, content, ...flags) => {
    expect(table(content, "--json", ...flags)).toMatchObject({
      status: 0,
      stdout: table(clean, "--json").stdout,
    });
  });

  test("and the columns left aside are named", () => {
    expect(table("name,hp,damage,armuor\nA,5,1,3\nB,5,1,0").stderr).toBe("Ignored columns: armuor.\n");
  });
});

test.each([
  [
    "Title\n\nnom;pv;dégâts\nA;5;1\n\nB;5;18-Jun\n",
    /^turnkit: r.csv: Row 6, column C \(dégâts\): "18-Jun" is a date\./,
  ],
  ['name,hp,damage\n"Two\nlines",5,1\nB,many,1\n', /Row 3, column B \(hp\): .*"many"/],
  ["name,hp,damage,miss\nA,5,1,0,25\nB,5,1,0\n", /Row 2, column E: "25" is beyond the header/],
  ['name,hp,damage\nA,5,1\nB,5,1\n"C,5,1\nD,5,1\n', /Row 4: A quote is opened and never closed/],
  ['"name,hp,damage\nA,5,1\n', /Row 1: A quote is opened and never closed/],
  ["name;stamina;damage\nA;5;1\n", /no column "hp"/],
  ['name,hp,damage\nA,5,1\n"B,5,1\nC,5,1\n"D",5,1\n', /Row 3: A quote is opened/],
  ["", /No row has the headers/],
  ["name,hp,damage\nA,5,1\n", /at least two fighters/],
])("%j is refused in one line", (content, message) => {
  const result = table(content);
  expect(result).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(message) });
  expect(result.stderr.trimEnd()).not.toContain("\n");
});

describe("bad rows", () => {
  const input = "name,hp,damage\nNewt,20,4\nToad,18,3\nEel,4,N/A\nToad,9,1\nFrog,1,1\n";
  const odds = (...names) => turnkit(["duel", "odds", "--roster", "-", ...names], { input });

  test("stop a table, which names them all and the way round", () => {
    expect(table(input)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/\nRow 4.*\nRow 5.*\n.*--skip-bad-rows/),
    });
  });

  test("can be skipped, and are counted", () => {
    const { stdout, stderr } = table(input, "--skip-bad-rows", "--json");
    expect(JSON.parse(stdout).ranking.map(({ name }) => name)).toEqual(["Newt", "Toad", "Frog"]);
    expect(stderr).toMatch(/^Skipped 2 bad rows/);
  });

  test("stop only the duels that name them", () => {
    expect(odds("Newt", "Frog").status).toBe(0);
    expect(odds("Newt", "eel")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/turnkit: .*Row 4/),
    });
    expect(odds("Newt", "Toad")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/turnkit: .*already in row 3/),
    });
  });
});

test("--column names any column, and the message about a missing one says so", () => {
  const input = "name,Stamina,damage\nA,9,1\nB,5,1";
  expect(table(input).stderr).toMatch(/no column "hp".*"Stamina".*--column/);
  expect(table(input, "--column", "hp=Stamina").stdout).toMatch(/1 +A +100%/);
  expect(table(input, "--column", "Stamina").status).toBe(2);
});

test("--excel is --csv after a byte order mark", () => {
  const input = "name,hp,damage\nZoë,9,1\nB,5,1";
  expect(table(input, "--excel").stdout).toBe(`\ufeff${table(input, "--csv").stdout}`);
});

describe("the d20 columns", () => {
  const input = "name,hp,damage,ac,hit\nA,10,1d6,20,9\nB,10,1d6,5,0\n";

  test("are refused with both readings where there is a hit and no ac", () => {
    const lone = "name,hp,damage,hit\nA,10,1d6,9\nB,10,1d6,0\n";
    expect(table(lone)).toMatchObject({ status: 1, stderr: expect.stringMatching(/--d20.*--column hit=/) });
    expect(table(lone, "--d20").stdout).toMatch(/1 +A +[6-9]\d\./);
    expect(table(lone, "--column", "hit=").stdout).toMatch(/A +50\.00%/);
  });

  test("count, in a table and in a duel", () => {
    expect(table(input)).toMatchObject({ stdout: expect.stringMatching(/A +97\.16%/), stderr: "" });
    // 19 faces hit for 3.5 on average, and one of them for 3.5 more.
    expect(turnkit(["duel", "odds", "--roster", "-"], { input }).stdout).toMatch(/a turn\nA .* 3\.50\n/);
  });

  test("are told of where one half is missing", () => {
    expect(table(input, "--d20", "--column", "ac=").stderr).toMatch(/No ac is given for A, B, so it is 10/);
    expect(table(input, "--d20", "--column", "hit=").stderr).toMatch(/No hit is given for A, B/);
  });
});
