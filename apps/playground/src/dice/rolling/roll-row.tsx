import { useId } from "preact/hooks";
import { figure } from "../../charts/plot.js";
import { SeriesMark } from "../../charts/series.js";
import { Button } from "../../ui/button.js";
import { LETTERS } from "../input.js";
import { Die } from "./die.js";
import type { Fallen, Fault, Result } from "./roll-all.js";

/** How much of the text is shown on each side of a fault. */
const CONTEXT = 30;

interface Props {
  index: number;
  text: string;
  result: Result | undefined;
  onInput: (text: string) => void;
  onEnter: () => void;
  /** `undefined` for the only roll. */
  onRemove: (() => void) | undefined;
}

/** One roll's notation, and under it the faces that fell or the fault. */
export function RollRow({ index, text, result, onInput, onEnter, onRemove }: Props) {
  const id = useId();
  const letter = LETTERS[index];
  return (
    <li class={`roll series-${index}`}>
      <div class="roll-entry">
        <span class="roll-letter" aria-hidden="true">
          <SeriesMark index={index} /> {letter}
        </span>
        <div class="field mono">
          <input
            type="text"
            aria-label={`Roll ${letter}`}
            value={text}
            placeholder="2d6+3"
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            aria-invalid={result?.fault !== undefined}
            aria-describedby={result?.fault && id}
            onInput={({ currentTarget }) => onInput(currentTarget.value)}
            onKeyDown={({ key }) => key === "Enter" && onEnter()}
          />
        </div>
        {onRemove && (
          <Button kind="small" onClick={onRemove}>
            <span aria-hidden="true">×</span>
            <span class="unseen">Remove roll {letter}</span>
          </Button>
        )}
      </div>
      {result?.fault && <Marked id={id} text={result.text} fault={result.fault} />}
      {result?.fallen ? <Faces letter={letter} fallen={result.fallen} /> : !result && <div class="fallen" />}
    </li>
  );
}

function Faces({ letter, fallen: { total, faces, unshown } }: { letter: string; fallen: Fallen }) {
  return (
    <div class="fallen">
      {/* New dice have a new key, and so tumble. */}
      <ul key={faces.map(({ rolled }) => rolled).join()} aria-label={`Faces of roll ${letter}`}>
        {faces.map((face, index) => (
          <Die key={index} face={face} />
        ))}
        {unshown > 0 && <li class="muted">and {figure(unshown)} more</li>}
      </ul>
      <p class="roll-total">
        <span>=</span> <b>{figure(total)}</b>
      </p>
    </div>
  );
}

function Marked({ id, text, fault }: { id: string; text: string; fault: Fault }) {
  const { message, offset, found = "" } = fault;
  const end = (offset ?? 0) + found.length;
  return (
    <div id={id} class="roll-fault">
      {offset !== undefined && (
        <code aria-hidden="true">
          {offset > CONTEXT && "…"}
          {text.slice(Math.max(0, offset - CONTEXT), offset)}
          <mark>{found.length > 2 * CONTEXT ? `${found.slice(0, 2 * CONTEXT)}…` : found || " "}</mark>
          {text.slice(end, end + CONTEXT)}
          {text.length > end + CONTEXT && "…"}
        </code>
      )}
      <p role="alert">{message}</p>
    </div>
  );
}
