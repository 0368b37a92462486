import { expect, test } from "vitest";
import { decode } from "./decode.js";

const text = "cœur d’été €";
const utf16 = (characters) => Buffer.from(characters, "utf16le");

test.each([
  ["utf-8", "with no mark", Buffer.from(text)],
  ["utf-8", "with a mark", Buffer.from(`\uFEFF${text}`)],
  ["utf-16le", "with a mark", utf16(`\uFEFF${text}`)],
  ["utf-16be", "with a mark", utf16(`\uFEFF${text}`).swap16()],
  ["utf-16le", "with no mark", utf16(text)],
  ["utf-16be", "with no mark", utf16(text).swap16()],
  ["windows-1252", "with no mark", Buffer.from("c\x9cur d\x92\xe9t\xe9 \x80", "latin1")],
])("reads %s %s", (encoding, _, bytes) => expect(decode(bytes, "a.txt")).toEqual({ text, encoding }));

test("refuses a binary file, and UTF-16 cut short", () => {
  expect(() => decode(Buffer.from("PK\x03\x04\0\0"), "a.xlsx")).toThrow("a.xlsx is not a text file.");
  expect(() => decode(utf16("\uFEFFab").subarray(0, 5), "a.txt")).toThrow("a.txt is damaged");
});
