import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { VERSION_1_LINKS } from "../../test/version-1-links.js";
import { CALCULATOR_SCHEMA } from "../calculator/input.js";
import { CHARACTERS_SCHEMA } from "../characters/input.js";
import { DUEL_SCHEMA } from "../duel/input.js";
import { MATCH_SCHEMA } from "../jungle/match.js";
import { EARLIER } from "./fields.js";
import { readLink, splitLink, writeLink } from "./link.js";

const SCHEMA = { text: "text", size: ["small", "large"] };

test("a link restores any text", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (text) => {
      const { hash } = new URL(writeLink("page", { text, size: "large" }), "file:///index.html");
      const { path, query } = splitLink(hash);
      expect([path, readLink(SCHEMA, query)]).toEqual(["page", { text, size: "large" }]);
    }),
  );
});

test.each([
  ["jungle", MATCH_SCHEMA, { engine: "player2", level: "5" }],
  ["duel", DUEL_SCHEMA, { name1: "Zoé", miss2: "1/2", starter: "fighter1", seed: "7" }],
  ["calculator", CALCULATOR_SCHEMA, { text: "x + 1/6", notation: "infix", variables: "x = 1" }],
  ["characters", CHARACTERS_SCHEMA, { script: "hero imp|Zoé\ndamage Zoé|10" }],
])("a version 1 link to %s is read, and is refused wherever it is cut", (path, schema, expected) => {
  const { query } = splitLink(VERSION_1_LINKS[path]);
  expect(readLink(schema, query)).toMatchObject(expected);
  for (let length = 0; length < query.length; length++) {
    expect(() => readLink(schema, query.slice(0, length))).toThrow("damaged");
  }
});

test.each([
  ["text=a&size=small&v=2", "its format is version 2, and this one reads version 1"],
  ["text=a&size=small&v=one", "no format version"],
  ["text=%E9&size=small&v=1", "% escapes"],
  ["size=small&v=1", '"text" is missing'],
  ["text=a&size=constructor&v=1", '"size" must be one of small, large'],
])("%s is refused with its cause", (query, cause) => {
  expect(() => readLink(SCHEMA, query)).toThrow(cause);
});

test.each([").", ",", "%3E", "?!"])("a link that ends with its sentence's %s is read", (end) => {
  expect(splitLink(`#/page?text=a.&v=1${end}`)).toEqual({ path: "page", query: "text=a.&v=1" });
  expect(splitLink(`#/page${end}`)).toEqual({ path: "page", query: "" });
});

test("fields that a link has picked up on its way are ignored", () => {
  expect(readLink(SCHEMA, "text=&size=small&v=1&from=chat&__proto__=x")).toEqual({ text: "", size: "small" });
});

test("a link that is too long is neither written nor read", () => {
  const text = "a".repeat(100_000);
  expect(() => writeLink("page", { text })).toThrow("at most 100,000 characters");
  expect(() => readLink(SCHEMA, `text=${text}&size=small&v=1`)).toThrow("at most 100,000 characters");
});

describe("a page whose input has grown", () => {
  const GROWN = {
    text: "text",
    size: ["small", "large", "huge"],
    note: "text",
    [EARLIER]: [{ schema: SCHEMA, upgrade: (fields) => ({ ...fields, note: "" }) }],
  };

  test.each([
    [{ text: "a", size: "small", note: "" }, "text=a&size=small&note=&v=2"],
    [{ text: "a", size: "small", note: "b" }, "text=a&size=small&note=b&v=2"],
    [{ text: "a", size: "huge", note: "" }, "text=a&size=huge&note=&v=2"],
  ])("writes %j as version 2, and reads it back", (fields, query) => {
    expect(writeLink("page", fields, GROWN)).toBe(`#/page?${query}`);
    expect(readLink(GROWN, query)).toEqual(fields);
  });

  test("ignores a new field in a version 1 link, as that version did", () => {
    expect(readLink(GROWN, "text=a&size=small&note=b&v=1").note).toBe("");
  });

  test.each([
    ["text=a&size=huge&v=1", '"size" must be one of small, large.'],
    ["text=a&size=small&v=2", '"note" is missing'],
    ["text=a&size=small&note=&v=3", "its format is version 3"],
  ])("refuses %s", (query, cause) => {
    expect(() => readLink(GROWN, query)).toThrow(cause);
  });
});
