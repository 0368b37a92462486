import { expect, test } from "vitest";
import { linesOf } from "./read-lines.js";

async function read(chunks) {
  const lines = [];
  for await (const line of linesOf(chunks)) lines.push(line);
  return lines;
}

const TEXT = "été\r\n\r\ncœur\rc\nd";

test.each([
  ["UTF-8", Buffer.from(`\uFEFF${TEXT}`)],
  ["UTF-16", Buffer.from(`\uFEFF${TEXT}`, "utf16le")],
  ["big-endian UTF-16 with no mark", Buffer.from(TEXT, "utf16le").swap16()],
])("%s gives the same lines wherever the pipe cuts it", async (_, bytes) => {
  for (let cut = 2; cut < bytes.length; cut++) {
    const lines = await read([bytes.subarray(0, cut), bytes.subarray(cut)]);
    expect([cut, ...lines]).toEqual([cut, "été", "", "cœur", "c", "d"]);
  }
});

test("a first line that begins as UTF-16 would is judged once it has ended", async () => {
  expect(await read(["a\0", "\nuci\n"].map((text) => Buffer.from(text)))).toEqual(["a\0", "uci"]);
  expect(await read([Buffer.from("uci", "utf16le")])).toEqual(["uci"]);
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
