import { expect, test } from "vitest";
import { decode } from "./decode.js";

const TEXT = "cœur d’été €";
const utf16 = (text) => Buffer.from(text, "utf16le");

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\uFEFF${TEXT}`)],
  ["UTF-16", utf16(`\uFEFF${TEXT}`)],
  ["UTF-16, big-endian", utf16(`\uFEFF${TEXT}`).swap16()],
  ["UTF-16 without a mark", utf16(TEXT)],
  ["UTF-16, big-endian, without a mark", utf16(TEXT).swap16()],
  ["Windows-1252", Buffer.from("c\x9cur d\x92\xe9t\xe9 \x80", "latin1")],
])("reads %s", (_, bytes) => expect(decode(bytes, "a.txt")).toBe(TEXT));

test("refuses a binary file, and UTF-16 cut short", () => {
  expect(() => decode(Buffer.from("PK\x03\x04\0\0"), "a.xlsx")).toThrow("a.xlsx is not a text file.");
  expect(() => decode(utf16("\uFEFFab").subarray(0, 5), "a.txt")).toThrow("a.txt is damaged");
});
