import "./select.css";

interface Props {
  label: string;
  value: string;
  options: readonly string[];
  onChange: (value: string) => void;
}

/** A labelled list to choose from, for more options than fit side by side. */
export function Select({ label, value, options, onChange }: Props) {
  return (
    <label class="field">
      <span class="field-label">{label}</span>
      <select class="select" value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {options.map((option) => (
          <option key={option} value={option}>
            {option}
          </option>
        ))}
      </select>
    </label>
  );
}
