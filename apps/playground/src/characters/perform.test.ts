import { expect, test } from "vitest";
import { perform } from "./perform.js";

test("faulty content lists each fault with its line, and the script is not played", () => {
  const content = '{"version": 1,\n"items": 3,\n"effects": 4}';
  expect(perform({ script: "hero mage|Ann", content })).toMatchObject({
    sheets: [],
    problems: [
      { source: "content", line: 2, message: expect.stringContaining("Line 2, items:") },
      { source: "content", line: 3, message: expect.stringContaining("Line 3, effects:") },
    ],
  });
});

test("a formula that fails on a sheet is the content's problem, and the transcript stays", () => {
  const imp = { name: "Imp", attackPower: "1", experienceCurve: "100 / (2 - level)" };
  const content = JSON.stringify({ version: 1, classes: [imp] });
  expect(perform({ script: "hero imp|Ann\nlevel Ann", content })).toMatchObject({
    transcript: [{ line: 2, output: ["Ann reached level 2!"] }],
    problems: [{ source: "content" }],
  });
});

test("a script stops once its transcript is full", () => {
  const { transcript, problems } = perform({
    script: `hero mage|Ann\n${"status Ann\n".repeat(3000)}`,
    content: "",
  });
  expect(transcript.flatMap(({ output }) => output)).toHaveLength(2000);
  expect(problems).toEqual([
    { source: "script", line: 2002, message: expect.stringContaining("2,000 lines") },
  ]);
});

test("a large party is counted past its first sheets", () => {
  const script = Array.from({ length: 30 }, (_, index) => `hero rogue|Orc ${index}`).join("\n");
  const { sheets, unshown } = perform({ script, content: "" });
  expect([sheets.length, unshown]).toEqual([24, 6]);
});

test.each(["script", "content"])("a %s that is too long is refused, once", (source) => {
  const { problems } = perform({ script: "", content: "", [source]: "#".repeat(100_001) });
  expect(problems).toEqual([{ source, message: expect.stringContaining("100,000 characters") }]);
});
