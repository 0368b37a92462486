import type { ComponentChildren } from "preact";
import { useFocusHandover } from "./use-focus-handover.js";

interface Props {
  onClick: () => void;
  kind?: "primary" | "small";
  disabled?: boolean;
  children: ComponentChildren;
}

/** A disabled one stays focusable, so that a keyboard user who presses it to its end keeps their place. */
export function Button({ onClick, kind, disabled = false, children }: Props) {
  const ref = useFocusHandover();
  return (
    <button
      type="button"
      ref={ref}
      class={`button ${kind ?? ""}`}
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
    >
      {children}
    </button>
  );
}
