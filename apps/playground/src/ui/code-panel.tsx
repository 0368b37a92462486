import { highlight } from "../code/highlight.js";
import { CopyButton } from "./copy-button.js";
import { Fold } from "./fold.js";
import { Scroller } from "./scroller.js";
import "./code-panel.css";

/** The program that does what the page does, and the packages that it imports. */
export function CodePanel({ code, packages }: { code: string | undefined; packages: readonly string[] }) {
  return (
    <div class="code-panel">
      <div class="code-head">
        <h2>The same in code</h2>
        <code>{packages.join(", ")}</code>
        {code && <CopyButton label="Copy code" text={() => code} />}
      </div>
      <Scroller label="Code" class="code">
        <pre>
          {highlight(code ?? "// Mend the input above to see its code.").map(({ kind, text }) => {
            if (kind === "fold") return <Fold text={text} />;
            return kind === "plain" ? text : <span class={kind}>{text}</span>;
          })}
        </pre>
      </Scroller>
    </div>
  );
}
