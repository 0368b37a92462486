import { useDraft } from "../links/drafts.js";
import type { Fields, Schema } from "../links/fields.js";
import { Button } from "./button.js";

interface Props<Shape extends Schema> {
  path: string;
  schema: Shape;
  examples: readonly (readonly [title: string, Partial<Fields<Shape>>])[];
  /** The page's input, if it is the user's own work: an example puts that aside. */
  own: Fields<Shape> | undefined;
  /** What the user's work is called: "formula". */
  noun: string;
  onChoose: (input: Partial<Fields<Shape>>) => void;
}

/** Inputs to try, and the way back to the user's own. */
export function Examples<Shape extends Schema>({
  path,
  schema,
  examples,
  own,
  noun,
  onChoose,
}: Props<Shape>) {
  const [aside, setAside] = useDraft(`${path}.own`, schema);
  function show(next: Partial<Fields<Shape>>) {
    if (own || next === aside) setAside(own);
    onChoose(next);
  }
  return (
    <div class="row">
      <span class="muted">Try</span>
      {examples.map(([title, example]) => (
        <Button key={title} kind="small" onClick={() => show(example)}>
          {title}
        </Button>
      ))}
      {aside && (
        <Button kind="small" onClick={() => show(aside)}>
          Back to my {noun}
        </Button>
      )}
    </div>
  );
}
