import { TextField } from "../ui/text-field.js";
import type { DuelInput } from "./input.js";
import { unitOf } from "./percentage.js";
import type { FighterField, Reading } from "./read-fighter.js";

const FIELDS: readonly (readonly [field: FighterField, label: string, placeholder?: string])[] = [
  ["name", "Name"],
  ["weapon", "Weapon", "his dagger"],
  ["hp", "Hit points"],
  ["damage", "Damage", "2d6+3, 6..18"],
  ["armour", "Armour", "0"],
  ["miss", "Miss", "0"],
  ["critical", "Critical ×2", "0"],
];

interface Props {
  side: 1 | 2;
  input: DuelInput;
  problems: Reading["problems"];
  onEdit: (changes: Partial<DuelInput>) => void;
}

/** One fighter's fields. */
export function FighterForm({ side, input, problems, onEdit }: Props) {
  return (
    <section class={`card fighter-form fighter${side}`} aria-label={`Fighter ${side}`}>
      <h2>Fighter {side}</h2>
      {FIELDS.map(([field, label, placeholder]) => (
        <TextField
          key={field}
          class={field}
          label={label}
          placeholder={placeholder}
          isNumeric={field === "hp" || field === "armour"}
          unit={field === "miss" || field === "critical" ? unitOf(input[`${field}${side}`]) : undefined}
          value={input[`${field}${side}`]}
          problem={problems[field]}
          onInput={(value) => onEdit({ [`${field}${side}`]: value })}
        />
      ))}
    </section>
  );
}
