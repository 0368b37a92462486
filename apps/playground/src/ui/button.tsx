import type { ComponentChildren } from "preact";

interface Props {
  onClick: () => void;
  kind?: "primary" | "small";
  disabled?: boolean;
  children: ComponentChildren;
}

/** A disabled one stays focusable, so that a keyboard user who presses it to its end keeps their place. */
export function Button({ onClick, kind, disabled = false, children }: Props) {
  return (
    <button
      type="button"
      class={`button ${kind ?? ""}`}
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
    >
      {children}
    </button>
  );
}
