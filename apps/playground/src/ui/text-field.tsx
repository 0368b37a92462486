import { useId } from "preact/hooks";

interface Props {
  label: string;
  value: string;
  onInput: (value: string) => void;
  problem?: string | undefined;
  placeholder?: string | undefined;
  isNumeric?: boolean | undefined;
  /** Shown at the end of the box. */
  unit?: string | undefined;
  class?: string;
}

/** A labelled line of text. Its problem follows it as a sibling, so that a grid can give that a whole row. */
export function TextField({
  label,
  value,
  onInput,
  problem,
  placeholder,
  isNumeric,
  unit,
  class: className,
}: Props) {
  const id = useId();
  return (
    <>
      <label class={`field ${className ?? ""}`}>
        <span class="field-label">{label}</span>
        <input
          type="text"
          value={value}
          placeholder={placeholder}
          inputMode={isNumeric ? "numeric" : "text"}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          aria-invalid={problem !== undefined}
          aria-describedby={[unit && `${id}-unit`, problem && id].filter(Boolean).join(" ") || undefined}
          onInput={({ currentTarget }) => onInput(currentTarget.value)}
        />
        {unit && (
          <span id={`${id}-unit`} class="unit" aria-hidden="true">
            {unit}
          </span>
        )}
      </label>
      {problem !== undefined && (
        <p id={id} class="field-problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
