import fc from "fast-check";
import { expect, test } from "vitest";
import { scanJson } from "./scan-json.js";

function parses(text) {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

test("accepts exactly what JSON.parse accepts", () => {
  const edit = fc.constantFrom("", ...'{}[],:"\\ \n\t0-.eu\u00a0\u0001');
  fc.assert(
    fc.property(fc.json({ maxDepth: 4 }), fc.nat(), fc.nat(2), edit, (json, place, removed, added) => {
      const at = place % json.length;
      for (const text of [json, json.slice(0, at) + added + json.slice(at + removed)]) {
        expect(scanJson(text, () => {}) === undefined, text).toBe(parses(text));
      }
    }),
    { numRuns: 3000 },
  );
});

test("gives each value's path and place, and tells a repeated key", () => {
  const visits = [];
  scanJson('{"a": [1,\r\n{}],\r"\\u0061": 2}', (path, { offset, line }, isRepeated) =>
    visits.push([path().join("."), offset, line, isRepeated]),
  );
  expect(visits).toEqual([
    ["", 0, 1, false],
    ["a", 1, 1, false],
    ["a.0", 7, 1, false],
    ["a.1", 11, 2, false],
    ["a", 16, 3, true],
  ]);
});

test.each([
  ["[", "]"],
  ['{"a":', "}"],
])("accepts %s nested 100 deep, and no deeper", (open, close) => {
  const faultAt = (depth) => scanJson(`${open.repeat(depth)}1${close.repeat(depth)}`, () => {})?.message;
  const tooDeep = "Lists and objects are nested more than 100 deep.";
  expect([100, 101, 100_000].map(faultAt)).toEqual([undefined, tooDeep, tooDeep]);
});
