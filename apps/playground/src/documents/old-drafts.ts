import { attempt } from "../attempt.js";
import { upgraded } from "../links/fields.js";
import { add, type List } from "./list.js";
import { textsUnder } from "./storage.js";

/** Moves into the list the page's drafts, which releases up to 0.2.0 kept in the tab's `sessionStorage`. */
export function withOldDrafts<Value>(list: List<Value>): List<Value> {
  const { path, schema, read } = list.kind;
  // The shortest key holds what was typed last. It is added last, and so is shown.
  const drafts = textsUnder("sessionStorage", `turnkit.playground.draft.${path}`).sort(
    ([one], [other]) => other.length - one.length,
  );
  return drafts.reduce((before, [key, text]) => {
    const { value } = attempt(() => read(upgraded(schema, JSON.parse(text))));
    if (!value) return before;
    const after = add(before, value, "Draft");
    if (after.current.text !== undefined) sessionStorage.removeItem(key);
    return after;
  }, list);
}
