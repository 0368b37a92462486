import { afterEach, expect, test, vi } from "vitest";
import { readDraft, writeDraft } from "./drafts.js";

const SCHEMA = { text: "text" };

afterEach(() => vi.unstubAllGlobals());

test("with storage blocked, a draft is kept in memory until it is forgotten", () => {
  const refuse = () => {
    throw new Error("Denied");
  };
  vi.stubGlobal("sessionStorage", { getItem: refuse, setItem: refuse, removeItem: refuse });
  expect(readDraft("blocked", SCHEMA)).toBeUndefined();
  writeDraft("blocked", { text: "a" });
  expect(readDraft("blocked", SCHEMA)).toEqual({ text: "a" });
  writeDraft("blocked", undefined);
  expect(readDraft("blocked", SCHEMA)).toBeUndefined();
});

test.each(["{", "null", "3", '{"text":1}'])("a damaged draft counts as none: %s", (text) => {
  vi.stubGlobal("sessionStorage", { getItem: () => text });
  expect(readDraft("damaged", SCHEMA)).toBeUndefined();
});
