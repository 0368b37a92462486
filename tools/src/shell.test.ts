import { expect, test } from "vitest";
import { quotedForWindows } from "./shell.js";

test("Windows' shell gets every path in quotes, the program's too", () => {
  const words = quotedForWindows(["C:\\Users\\A B\\.bin\\turnkit", "rpn", "1 2 +"]);
  expect(words.join(" ")).toBe('"C:\\Users\\A B\\.bin\\turnkit" "rpn" "1 2 +"');
  expect(quotedForWindows(["npm", "install"]).join(" ")).toBe('npm "install"');
});
