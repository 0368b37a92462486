import { useState } from "preact/hooks";
import { Button } from "../ui/button.js";
import { Scroller } from "../ui/scroller.js";
import type { Calculation } from "./calculate.js";
import { describeValue } from "./describe-value.js";
import { StackDrawing } from "./stack-drawing.js";

/** The tokens in the order in which they run, and the stack after any of them. A new text starts at its end. */
export function Stepper({ calculation }: { calculation: Calculation | undefined }) {
  const steps = calculation?.steps ?? [];
  const [chosen, setChosen] = useState<{ calculation: Calculation | undefined; taken: number }>();
  const taken = chosen && chosen.calculation === calculation ? chosen.taken : steps.length;
  const go = (to: number) => setChosen({ calculation, taken: to });
  const stackAfter = (count: number) => steps[count - 1]?.stack ?? [];
  const stack = stackAfter(taken);
  const top = stack.length === 0 ? "the stack is empty" : `the top is ${describeValue(stack.at(-1)).text}`;

  return (
    <section class="card stepper" aria-label="Steps">
      <h2>Step by step</h2>
      <Scroller label="Tokens" class="tokens">
        <ol>
          {steps.map(({ token, offset }, index) => (
            <li key={index}>
              <button
                type="button"
                tabIndex={-1}
                class={[
                  index >= taken && "ahead",
                  offset === calculation?.fault?.offset && calculation.fault.token && "faulty",
                ]
                  .filter(Boolean)
                  .join(" ")}
                aria-current={index === taken - 1 ? "step" : undefined}
                onClick={() => go(index + 1)}
              >
                {token}
              </button>
            </li>
          ))}
        </ol>
      </Scroller>
      <div class="stacks">
        <StackDrawing label="Before" values={stackAfter(taken - 1)} other={stack} />
        <p class="applied" aria-hidden="true">
          <code>{steps[taken - 1]?.token}</code>
        </p>
        <StackDrawing key={taken} label="After" values={stack} other={stackAfter(taken - 1)} />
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
      <p class="muted" role="status">{`Step ${taken} of ${steps.length}: ${top}.`}</p>
    </section>
  );
}
