import { useLayoutEffect, useState } from "preact/hooks";
import { attempt } from "../attempt.js";
import { readDraft, writeDraft } from "./drafts.js";
import type { Fields, Schema } from "./fields.js";
import { readLink } from "./link.js";
import { isOwnAddress, useAddress } from "./use-address.js";

interface Held<Input> {
  /** `undefined` while the page shows its example. */
  readonly input: Input | undefined;
  /** Whether it was just typed or brought by a link. What the Back button shows is not, and displaces no draft. */
  readonly isNew: boolean;
  readonly linkProblem?: string | undefined;
}

/** A page's input: that of the link in `query`, else what the page last held, else `example`. */
export function useLinkedInput<Shape extends Schema>(
  path: string,
  schema: Shape,
  example: Fields<Shape>,
  query: string,
) {
  const [{ input, isNew, linkProblem }, setHeld] = useState(() => open(path, schema, query));
  useAddress(path, linkProblem ? undefined : input);
  useLayoutEffect(() => {
    if (isNew) writeDraft(path, input);
  }, [path, input, isNew]);

  return {
    input: input ?? example,
    /** Why the link could not be opened, until the first edit. */
    linkProblem,
    edit(changes: Partial<Fields<Shape>>) {
      setHeld((held) => ({ input: { ...(held.input ?? example), ...changes }, isNew: true }));
    },
  };
}

function open<Shape extends Schema>(path: string, schema: Shape, query: string): Held<Fields<Shape>> {
  const link = query ? attempt(() => readLink(schema, query)) : undefined;
  if (link?.value) return { input: link.value, isNew: !isOwnAddress() };
  return { input: readDraft(path, schema), isNew: false, linkProblem: link?.problem };
}
