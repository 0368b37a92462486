import { useState } from "preact/hooks";
import { attempt } from "../attempt.js";
import { type Fields, readFields, type Schema, VERSION_1 } from "./fields.js";

const PREFIX = "turnkit.playground.draft.";

/** Stands in for `sessionStorage` where that is blocked or full, until the next reload. */
const memory = new Map<string, string>();

/** What this tab last kept under a name, or `undefined` if that is nothing or does not fit the schema. */
export function readDraft<Shape extends Schema>(name: string, schema: Shape): Fields<Shape> | undefined {
  return attempt(() => {
    const text = memory.get(name) ?? sessionStorage.getItem(PREFIX + name) ?? "null";
    const fields: object = { ...schema[VERSION_1]?.implied, ...JSON.parse(text) };
    return readFields(schema, new Map(Object.entries(fields)));
  }).value;
}

/** Keeps fields for as long as this tab lives. `undefined` forgets them. Never throws. */
export function writeDraft(name: string, fields: Readonly<Record<string, string>> | undefined): void {
  const text = JSON.stringify(fields ?? null);
  memory.set(name, text);
  attempt(() => {
    // Removed first, so that a full storage is not left with an older draft.
    sessionStorage.removeItem(PREFIX + name);
    if (fields) sessionStorage.setItem(PREFIX + name, text);
  });
}

/** State that outlives a look at another page, and a reload. */
export function useDraft<Shape extends Schema>(name: string, schema: Shape) {
  const [draft, setDraft] = useState(() => readDraft(name, schema));
  function keep(fields: Fields<Shape> | undefined) {
    writeDraft(name, fields);
    setDraft(fields);
  }
  return [draft, keep] as const;
}
