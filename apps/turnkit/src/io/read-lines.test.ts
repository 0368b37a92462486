import { expect, test } from "vitest";
import { linesOf } from "./read-lines.js";

async function read(chunks, encoding = "utf-8") {
  const lines = [];
  for await (const line of linesOf(chunks, encoding)) lines.push(line);
  return lines;
}

const TEXT = "été\r\n\r\ncœur\rc\nd";

test.each([
  ["utf-8", Buffer.from(`\uFEFF${TEXT}`)],
  ["utf-16le", Buffer.from(`\uFEFF${TEXT}`, "utf16le")],
  ["utf-16be", Buffer.from(TEXT, "utf16le").swap16()],
  ["windows-1252", Buffer.from(TEXT.replace("œ", "\x9c"), "latin1")],
])("%s gives the same lines wherever the pipe cuts it", async (encoding, bytes) => {
  for (let cut = 0; cut < bytes.length; cut++) {
    const lines = await read([bytes.subarray(0, cut), bytes.subarray(cut)], encoding);
    expect([cut, ...lines]).toEqual([cut, "été", "", "cœur", "c", "d"]);
  }
});

test("the limit is on a line, and a line over it spoils no other", async () => {
  const megabyte = Buffer.alloc(2 ** 20, "x");
  const line = (megabytes) => [...Array(megabytes).fill(megabyte), Buffer.from("\n")];
  const [first, tooLong, last] = await read([...line(1), ...line(130), ...line(1)]);
  expect([first.length, tooLong.message, last.length]).toEqual([
    2 ** 20,
    "The line is longer than 128 MB.",
    2 ** 20,
  ]);
});
