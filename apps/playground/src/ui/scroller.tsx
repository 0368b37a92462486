import type { ComponentChildren, Ref } from "preact";

interface Props {
  label: string;
  class: string;
  boxRef?: Ref<HTMLElement>;
  children: ComponentChildren;
}

/** A named box whose content scrolls, by keyboard too. */
export function Scroller({ label, class: className, boxRef = null, children }: Props) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll only what has the focus.
    <section class={`scroller ${className}`} aria-label={label} tabIndex={0} ref={boxRef}>
      {children}
    </section>
  );
}
