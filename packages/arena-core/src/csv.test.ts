import { expect, test } from "vitest";
import { refusal } from "../test/fighters.js";
import { parseRosterCsv } from "./csv.js";

const outline = (text) =>
  parseRosterCsv(text).fighters.map(({ name, hitPoints, weapon }) => [
    name,
    hitPoints,
    weapon.damage,
    weapon.missChance,
  ]);

test.each([
  ["commas", "name,hp,damage,miss\nZoë,120,6..18,0.125\nRat,9,d4,\n"],
  ["semicolons and decimal commas", "Nom;PV;Dégâts;Raté\r\nZoë;120;6-18;0,125\r\nRat;9;1D4;0,0\r\n"],
  ["tabs and old Mac line ends", "name\thp\tdamage\tmiss\rZoë\t120\t6..18\t12.5%\rRat\t9\td4"],
  ["bars", "name | hp | damage | miss\nZoë | 120 | 6..18 | 1/8\nRat | 9 | d4 | -"],
  [
    "a byte order mark before quotes",
    '\ufeff"name","hp","damage","miss"\n"Zoë",120,6..18, "0,125" \nRat,9,d4',
  ],
  [
    "a title full of commas",
    '"Best" of 12" minis, season 2, draft\n\nname;hp;damage;miss\nZoë;120;6..18;0,125\nRat;9;d4',
  ],
])("reads %s", (_, text) => {
  expect(outline(text)).toEqual([
    ["Zoë", 120, "6..18", 0.125],
    ["Rat", 9, "1d4", 0],
  ]);
});

test("keeps the quotes of a name, and names the columns that it ignores", () => {
  const { fighters, ignoredColumns } = parseRosterCsv(
    'name,hp,damage,armuor\n"Iron" Mike,5,1,2\n"Smith, ""Al""",5,1',
  );
  expect([fighters.map(({ name }) => name), ignoredColumns]).toEqual([
    ['"Iron" Mike', 'Smith, "Al"'],
    ["armuor"],
  ]);
});

test.each([
  ['name,hp,damage\nA,5,1\n"B,5,1\nC,5,1\n', "bad-roster", 3, /never closed/],
  ['name,hp,damage\nA,5,1\n"B,5,1\nC,5,1\n"D",5,1\n', "bad-roster", 3, /never closed/],
  ['name,hp,damage\n"Two\nlines",5,1\nB,many,1\n', "bad-roster", 3, /"many"/],
  ["name;stamina;damage\nA;5;1\n", "missing-header", 1, /no column "hp"/],
  ["", "missing-header", undefined, /No row has the headers/],
  [Buffer.from("name,hp,damage"), "invalid-argument", undefined, /must be a text/],
])("refuses %j", (text, code, line, message) => {
  expect(() => parseRosterCsv(text)).toThrow(refusal(code, message));
  expect(() => parseRosterCsv(text)).toThrow(expect.objectContaining({ line }));
});

test.each([
  ["alone", "B"],
  ["beside a stray quote", '"Iron" Mike'],
])("reads a cell with doubled quotes and a line break, %s", (_, name) => {
  const text = `name,hp,damage\n"""Big\nAl""",5,1\n${name},5,1\n"""Big\nJo""",5,1`;
  expect(outline(text).map(([each]) => each)).toEqual(['"Big Al"', name, '"Big Jo"']);
});

test("reads a Markdown table in its fence", () => {
  expect(outline("```\n| name | hp | damage |\n|:--|--:|---|\n| A | 5 | d4 |\n```")).toEqual([
    ["A", 5, "1d4", 0],
  ]);
});

test.each(["\n", "\r\n", "  \n", ",\n", ",,\r"])("empty rows of %j count in a row's number", (empty) => {
  const text = `Title\nname,hp,damage\n${empty.repeat(200_000)}`;
  expect(() => parseRosterCsv(`${text}A,many,1`)).toThrow(/^Row 200003, column B/);
  expect(() => parseRosterCsv(`${text}"A,5,1`)).toThrow(/^Row 200003: A quote/);
});

test("too many fighters are refused before the rest is read", () => {
  expect(() => parseRosterCsv(`name,hp,damage\n${"A,5,1\n".repeat(10_001)}"`)).toThrow(
    expect.objectContaining({ code: "limit-exceeded", limit: 10_000 }),
  );
});
