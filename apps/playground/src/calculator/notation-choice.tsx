import { useDraft } from "../links/drafts.js";
import { Choice } from "../ui/choice.js";
import { translate } from "./calculate.js";
import { CALCULATOR_SCHEMA, type CalculatorInput } from "./input.js";

const NOTATIONS = [
  ["postfix", "RPN"],
  ["infix", "Infix"],
] as const;

const ORIGINAL = { text: "text", notation: CALCULATOR_SCHEMA.notation, translation: "text" } as const;

interface Props {
  input: CalculatorInput;
  onEdit: (changes: Partial<CalculatorInput>) => void;
}

/** Rewrites the formula in the chosen notation. A translation that was not edited turns back into its original. */
export function NotationChoice({ input, onEdit }: Props) {
  const [original, setOriginal] = useDraft("calculator.original", ORIGINAL);
  function choose(notation: CalculatorInput["notation"]) {
    const isReturn = original?.notation === notation && original.translation === input.text;
    const text = isReturn ? original.text : (translate(input) ?? input.text);
    setOriginal({ text: input.text, notation: input.notation, translation: text });
    onEdit({ notation, text });
  }
  return <Choice label="Notation" value={input.notation} options={NOTATIONS} onChange={choose} />;
}
