import type { Rational, RpnError } from "@rpn/stack";
import { type Calculation, isUnfinished, translate } from "./calculate.js";
import { describeFault } from "./describe-fault.js";
import { describeValue } from "./describe-value.js";
import type { CalculatorInput } from "./input.js";

/** How much of the text is shown on each side of a faulty token. */
const CONTEXT = 60;

interface Props {
  input: CalculatorInput;
  calculation: Calculation | undefined;
}

/** The text's value, or why it has none, with any faulty token marked. */
export function Result({ input, calculation }: Props) {
  const { value, fault } = calculation ?? {};
  const isFaulty = fault && !isUnfinished(fault);
  const tone = value ? "valued" : isFaulty ? "faulty" : "";
  return (
    <div id="result" class={`result ${tone}`} role="status" aria-label="Result">
      {value && <Value value={value} input={input} />}
      {isFaulty && fault.token && <Marked text={input.text} fault={fault} />}
      {fault && <p>{describeFault(fault, input)}</p>}
      {!calculation && <p>Mend the variables to see the result.</p>}
    </div>
  );
}

function Value({ value, input }: { value: Rational; input: CalculatorInput }) {
  const translation = translate(input);
  return (
    <>
      <p class={String(value).length > 18 ? "value long" : "value"}>
        <span>=</span> <b>{String(value)}</b> <small>{describeValue(value).approximation}</small>
      </p>
      {translation && (
        <p class="muted">
          {input.notation === "infix" ? "In RPN" : "In infix"}: <code>{translation}</code>
        </p>
      )}
    </>
  );
}

function Marked({ text, fault: { offset, token } }: { text: string; fault: RpnError }) {
  const end = offset + token.length;
  return (
    <code class="marked">
      {offset > CONTEXT && "…"}
      {text.slice(Math.max(0, offset - CONTEXT), offset)}
      <mark>{token}</mark>
      {text.slice(end, end + CONTEXT)}
      {text.length > end + CONTEXT && "…"}
    </code>
  );
}
