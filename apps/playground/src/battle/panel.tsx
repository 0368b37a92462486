import type { ComponentChildren } from "preact";

interface Props {
  title: string;
  /** Whether the editor's text has a fault, so that the panel is about an earlier version of it. */
  isBehind: boolean;
  children: ComponentChildren;
}

/** A card that shows something of the game. */
export function Panel({ title, isBehind, children }: Props) {
  return (
    <section class="card stack" aria-label={title}>
      <div class="battle-head">
        <h2>{title}</h2>
        {isBehind && <p>Last good content</p>}
      </div>
      {children}
    </section>
  );
}
