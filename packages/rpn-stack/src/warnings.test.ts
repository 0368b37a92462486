import { expect, test } from "vitest";
import { warningsAbout } from "./index.js";

test("with decimal commas, a point that may mark thousands gets a warning", () => {
  expect(warningsAbout("2 12.500 *", { decimalComma: true })).toEqual([
    "12.500 is read as 12.5. If you mean 12500, leave out the point.",
  ]);
  expect(warningsAbout("0.125 1.5 1,000 1234.567", { decimalComma: true })).toEqual([]);
  expect(warningsAbout("12.500")).toEqual([]);
});

test("! straight after a number is said to be no factorial, unless the text defines it", () => {
  expect(warningsAbout("5 ! 2 /")).toEqual([expect.stringContaining("use fact")]);
  for (const text of ["x1 !", "1 2 > !", "1 2 !=", ": ! fact ; 5 !"]) expect(warningsAbout(text)).toEqual([]);
});
