import { Examples } from "../ui/examples.js";
import { translate } from "./calculate.js";
import { CALCULATOR_SCHEMA, type CalculatorInput, EXAMPLES } from "./input.js";

interface Props {
  input: CalculatorInput;
  onChoose: (input: Partial<CalculatorInput>) => void;
}

/** Inputs to try, and the way back to the user's own. */
export function CalculatorExamples({ input, onChoose }: Props) {
  const own = isOwn(input) ? input : undefined;
  return (
    <Examples
      path="calculator"
      schema={CALCULATOR_SCHEMA}
      examples={EXAMPLES}
      own={own}
      noun="formula"
      onChoose={onChoose}
    />
  );
}

function isOwn({ text, variables }: CalculatorInput): boolean {
  const isExample = EXAMPLES.some(
    ([, example]) => variables === example.variables && [example.text, translate(example)].includes(text),
  );
  return !isExample && text.trim() !== "";
}
