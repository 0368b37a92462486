import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../ui/button.js";
import { reveal } from "../ui/reveal.js";
import { Scroller } from "../ui/scroller.js";
import type { Calculation } from "./calculate.js";
import { describeValue } from "./describe-value.js";
import { isCut, type ShownStep, shownSteps } from "./shown-steps.js";
import { StackDrawing } from "./stack-drawing.js";

/** The tokens in the order in which they run, and the stack at any of them. A new text starts at its fault or its end. */
export function Stepper({ calculation }: { calculation: Calculation | undefined }) {
  const steps = calculation ? shownSteps(calculation) : [];
  const [chosen, setChosen] = useState<{ calculation: Calculation | undefined; taken: number }>();
  const opening = steps.findIndex(({ isFaulty }) => isFaulty) + 1 || steps.length;
  const taken = chosen && chosen.calculation === calculation ? chosen.taken : opening;
  const go = (to: number) => setChosen({ calculation, taken: to });
  const before = steps[taken - 2]?.stack ?? [];
  const after = taken === 0 ? [] : steps[taken - 1].stack;

  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const current = box.current?.querySelectorAll("li")[Math.max(0, taken - 1)];
    if (box.current && current) reveal(box.current, current);
  }, [calculation, taken]);

  return (
    <section class="card stepper" aria-label="Steps">
      <h2>Step by step</h2>
      <Scroller label="Tokens" class="tokens" boxRef={box}>
        <ol>
          {steps.map(({ token, isFaulty }, index) => (
            <li key={index}>
              <button
                type="button"
                tabIndex={-1}
                class={`${index >= taken ? "ahead" : ""} ${isFaulty ? "faulty" : ""}`}
                aria-current={index === taken - 1 ? "step" : undefined}
                onClick={() => go(index + 1)}
              >
                {token}
              </button>
            </li>
          ))}
        </ol>
      </Scroller>
      {calculation && isCut(calculation) && (
        <p class="muted">The rest of the steps are too much work for this page to keep.</p>
      )}
      <div class="stacks">
        <StackDrawing label="Before" values={before} other={after ?? before} />
        <p class="applied" aria-hidden="true">
          <code>{steps[taken - 1]?.token}</code>
        </p>
        <StackDrawing key={taken} label="After" values={after} other={before} />
      </div>
      <div class="row">
        <Button disabled={taken === 0} onClick={() => go(0)}>
          Start
        </Button>
        <Button disabled={taken === 0} onClick={() => go(taken - 1)}>
          Back
        </Button>
        <Button kind="primary" disabled={taken === steps.length} onClick={() => go(taken + 1)}>
          Forward
        </Button>
        <Button disabled={taken === steps.length} onClick={() => go(steps.length)}>
          End
        </Button>
      </div>
      <p class="muted" role="status">{`Step ${taken} of ${steps.length}: ${describeStack(after)}.`}</p>
    </section>
  );
}

function describeStack(stack: ShownStep["stack"]): string {
  if (!stack) return "this token is refused";
  return stack.length === 0 ? "the stack is empty" : `the top is ${describeValue(stack.at(-1)).text}`;
}
