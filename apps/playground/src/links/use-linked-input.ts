import { useState } from "preact/hooks";
import { attempt } from "../attempt.js";
import { readDraft, writeDraft } from "./drafts.js";
import type { Fields, Schema } from "./fields.js";
import { readLink } from "./link.js";
import { historyEntry, useAddress } from "./use-address.js";

interface Held<Input> {
  /** `undefined` while the page shows its example. */
  readonly input: Input | undefined;
  readonly linkProblem?: string | undefined;
}

/**
 * A page's input. Each entry of the tab's history keeps its own, and only typing in that entry changes it. A link is
 * a new entry, so Back always gives what was there before. An entry with no link starts from what was last typed on
 * the page, or else from its last link, or else from `example`.
 */
export function useLinkedInput<Shape extends Schema>(
  path: string,
  schema: Shape,
  example: Fields<Shape>,
  query: string,
) {
  const [{ input, linkProblem }, setHeld] = useState(() => arrive(path, schema, query));
  useAddress(path, linkProblem ? undefined : input, schema);

  return {
    input: input ?? example,
    /** Why the link could not be opened, until the first edit. */
    linkProblem,
    edit(changes: Partial<Fields<Shape>>) {
      // Preact runs an updater once, and at once, so each key is kept before anything else can happen.
      setHeld((held) => {
        const typed = { ...(held.input ?? example), ...changes };
        writeDraft(path, typed);
        writeDraft(ofEntry(path), typed);
        return { input: typed };
      });
    },
  };
}

const ofEntry = (path: string) => `${path}.entry.${historyEntry()}`;
const ofLastLink = (path: string) => `${path}.link`;

function arrive<Shape extends Schema>(path: string, schema: Shape, query: string): Held<Fields<Shape>> {
  // The address lags behind the keys, and cannot hold a long input.
  const typed = readDraft(ofEntry(path), schema);
  if (typed) return { input: typed };

  const { value: linked, problem: linkProblem } = query ? attempt(() => readLink(schema, query)) : {};
  if (linked) writeDraft(ofLastLink(path), linked);
  return { input: linked ?? readDraft(path, schema) ?? readDraft(ofLastLink(path), schema), linkProblem };
}
