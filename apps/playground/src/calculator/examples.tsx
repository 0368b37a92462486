import { useDraft } from "../links/drafts.js";
import { Button } from "../ui/button.js";
import { translate } from "./calculate.js";
import { CALCULATOR_SCHEMA, type CalculatorInput, EXAMPLES } from "./input.js";

interface Props {
  input: CalculatorInput;
  onChoose: (input: CalculatorInput) => void;
}

/** Inputs to try, and the way back to the user's own. */
export function Examples({ input, onChoose }: Props) {
  const [own, setOwn] = useDraft("calculator.own", CALCULATOR_SCHEMA);
  function show(next: CalculatorInput) {
    if (isOwn(input)) setOwn(input);
    else if (next === own) setOwn(undefined);
    onChoose(next);
  }
  return (
    <div class="row">
      <span class="muted">Try</span>
      {EXAMPLES.map(([title, example]) => (
        <Button key={title} kind="small" onClick={() => show(example)}>
          {title}
        </Button>
      ))}
      {own && (
        <Button kind="small" onClick={() => show(own)}>
          Back to my formula
        </Button>
      )}
    </div>
  );
}

function isOwn({ text, variables }: CalculatorInput): boolean {
  const isExample = EXAMPLES.some(
    ([, example]) => variables === example.variables && [example.text, translate(example)].includes(text),
  );
  return !isExample && text.trim() !== "";
}
