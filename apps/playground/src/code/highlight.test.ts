import { expect, test } from "vitest";
import { highlight } from "./highlight.js";

const coloured = (code) => highlight(code).filter(({ kind }) => kind !== "plain");

test("what is inside a string is not taken for code", () => {
  const code = String.raw`const a1 = f("new \" // 2", 0.5); // "of"`;
  expect(coloured(code)).toEqual([
    { kind: "keyword", text: "const" },
    { kind: "string", text: String.raw`"new \" // 2"` },
    { kind: "number", text: "0.5" },
    { kind: "comment", text: '// "of"' },
  ]);
  expect(
    highlight(code)
      .map(({ text }) => text)
      .join(""),
  ).toBe(code);
});

test("a long string is folded after three lines", () => {
  expect(coloured(`f(\`${"line\n".repeat(50)}\`)`)).toEqual([
    { kind: "string", text: "`line\nline\nline" },
    { kind: "fold", text: "\nline".repeat(47).concat("\n") },
    { kind: "string", text: "`" },
  ]);
});
