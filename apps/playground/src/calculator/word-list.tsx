import { Fragment } from "preact";
import { Reference } from "../ui/reference.js";
import type { CalculatorInput } from "./input.js";
import { SYNTAX, WORDS } from "./words.js";

/** Every word, and the forms of the chosen notation. */
export function WordList({ notation }: Pick<CalculatorInput, "notation">) {
  const forms = SYNTAX.map(([what, postfix, infix]) => [what, notation === "infix" ? infix : postfix]);
  return (
    <Reference title="Words and syntax">
      <dl class="words">
        {[...WORDS, ...forms].map(([term, code]) => (
          <Fragment key={term}>
            <dt>{term}</dt>
            <dd>
              <code>{code}</code>
            </dd>
          </Fragment>
        ))}
      </dl>
    </Reference>
  );
}
