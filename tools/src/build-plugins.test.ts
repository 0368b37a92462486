import { expect, test } from "vitest";
import { withClassNames } from "../../scripts/keep-class-names.js";
import { withConstants } from "../../scripts/keep-constants.js";

test("a top-level variable that nothing assigns becomes a constant", () => {
  const code =
    "// a\nvar a = /* @__PURE__ */ f(), { b } = a, c;\na[b] = a.c = -b;\nfunction f() { var d = 1; }\n";
  expect(withConstants(code)).toBe(
    code.replace(/var a.*/, "const a = /* @__PURE__ */ f();\nconst { b } = a;\nvar c;"),
  );
});

test.each(["a = 2", "a ??= 2", "a++", "--a", "[, a] = b", "({ x: a } = b)", "for (a of b);"])(
  "%s keeps it a variable",
  (change) => {
    const code = `var a = 1;\nfunction f() { ${change} }\n`;
    expect(withConstants(code)).toBe(code);
  },
);

test("a class that refers to itself keeps its name", () => {
  const code = "var Game = class _Game { clone() { return new _Game(_Games); } };\n";
  expect(withClassNames(code)).toBe("var Game = class Game { clone() { return new Game(_Games); } };\n");
});
