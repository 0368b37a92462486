import { useMemo, useState } from "preact/hooks";
import { attempt } from "../attempt.js";
import type { Fields, Schema } from "./fields.js";
import { readLink } from "./link.js";
import { useAddress } from "./use-address.js";

/** What each page last held, so that a look at another page loses nothing. */
const drafts = new Map<string, object>();

/** A page's input: that of the link in `query`, else what the page last held, else `example`. */
export function useLinkedInput<Shape extends Schema>(
  path: string,
  schema: Shape,
  example: Fields<Shape>,
  query: string,
) {
  const link = useMemo(() => (query ? attempt(() => readLink(schema, query)) : undefined), [schema, query]);
  const [input, setInput] = useState<Fields<Shape>>(() => link?.value ?? { ...example, ...drafts.get(path) });
  const [isEdited, setEdited] = useState(!link && drafts.has(path));
  useAddress(path, isEdited ? input : undefined);
  if (isEdited || link?.value) drafts.set(path, input);

  return {
    input,
    /** Why the link could not be opened, until the first edit. */
    linkProblem: isEdited ? undefined : link?.problem,
    edit(changes: Partial<Fields<Shape>>) {
      setInput((before) => ({ ...before, ...changes }));
      setEdited(true);
    },
  };
}
