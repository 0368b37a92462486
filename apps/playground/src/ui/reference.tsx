import type { ComponentChildren } from "preact";
import "./reference.css";

/** Help that is out of the way until it is asked for. */
export function Reference({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <details class="reference">
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
