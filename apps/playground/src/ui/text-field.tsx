import { useId } from "preact/hooks";

interface Props {
  label: string;
  value: string;
  onInput: (value: string) => void;
  problem?: string | undefined;
  placeholder?: string | undefined;
  isNumeric?: boolean | undefined;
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
          aria-describedby={problem === undefined ? undefined : id}
          onInput={({ currentTarget }) => onInput(currentTarget.value)}
        />
      </label>
      {problem !== undefined && (
        <p id={id} class="field-problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
