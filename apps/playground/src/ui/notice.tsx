import type { ComponentChildren } from "preact";

interface Props {
  tone: "error" | "info";
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A message that screen readers announce, with any buttons that answer it. */
export function Notice({ tone, actions, children }: Props) {
  return (
    <div class={`notice ${tone}`}>
      <p role={tone === "error" ? "alert" : "status"}>{children}</p>
      {actions && <div class="row">{actions}</div>}
    </div>
  );
}
