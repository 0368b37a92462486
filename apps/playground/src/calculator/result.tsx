import type { Calculation, Fault } from "./calculate.js";
import { describeValue } from "./describe-value.js";
import type { CalculatorInput } from "./input.js";

/** How much of the text is shown on each side of a faulty token. */
const CONTEXT = 60;

interface Props {
  input: CalculatorInput;
  calculation: Calculation | undefined;
  translation: string | undefined;
}

/** The value that the text leaves, or the text with its faulty token marked. */
export function Result({ input, calculation, translation }: Props) {
  const fault = calculation?.fault;
  const stack = calculation?.steps.at(-1)?.stack ?? [];
  const top = stack.at(-1);
  return (
    <div id="result" class={fault ? "result faulty" : "result"} role="status" aria-label="Result">
      {fault && <Marked text={input.text} fault={fault} />}
      {!fault && !top && (
        <p class="muted">{calculation ? "The stack is empty." : "Mend the variables to see the result."}</p>
      )}
      {!fault && top && (
        <>
          <p class={String(top).length > 18 ? "value long" : "value"}>
            <span>=</span> <b>{String(top)}</b> <small>{describeValue(top).approximation}</small>
          </p>
          {stack.length > 1 && <p class="muted">It is the top of {stack.length} values left on the stack.</p>}
          {translation && (
            <p class="muted">
              {input.notation === "infix" ? "In RPN" : "In infix"}: <code>{translation}</code>
            </p>
          )}
        </>
      )}
    </div>
  );
}

function Marked({ text, fault: { message, offset, token } }: { text: string; fault: Fault }) {
  const end = offset + token.length;
  return (
    <>
      {token && (
        <code class="marked">
          {offset > CONTEXT && "…"}
          {text.slice(Math.max(0, offset - CONTEXT), offset)}
          <mark>{token}</mark>
          {text.slice(end, end + CONTEXT)}
          {text.length > end + CONTEXT && "…"}
        </code>
      )}
      <p>{message}</p>
    </>
  );
}
