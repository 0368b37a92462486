import { Choice } from "../ui/choice.js";
import { TextField } from "../ui/text-field.js";
import type { DuelInput } from "./input.js";
import { unitOf } from "./percentage.js";
import type { FighterField, Reading } from "./read-fighter.js";

type Field = readonly [field: FighterField, label: string, placeholder?: string];

const FIELDS: readonly Field[] = [
  ["name", "Name"],
  ["weapon", "Weapon", "his dagger"],
  ["hp", "Hit points"],
  ["damage", "Damage", "2d6+3, 6..18"],
  ["armour", "Armour", "0"],
  ["miss", "Miss", "0"],
  ["critical", "Critical ×2", "0"],
];

const D20_FIELDS: readonly Field[] = [
  ["hit", "To hit", "no d20"],
  ["ac", "Armour class", "10"],
  ["attacks", "Attacks", "1"],
];

const ROLLS = [
  ["normal", "Normal"],
  ["advantage", "Advantage"],
  ["disadvantage", "Disadvantage"],
] as const;

interface Props {
  side: 1 | 2;
  input: DuelInput;
  problems: Reading["problems"];
  hasD20: boolean;
  onEdit: (changes: Partial<DuelInput>) => void;
}

/** One fighter's fields. */
export function FighterForm({ side, input, problems, hasD20, onEdit }: Props) {
  const textField = ([field, label, placeholder]: Field) => (
    <TextField
      key={field}
      class={field}
      label={label}
      placeholder={placeholder}
      isNumeric={["hp", "armour", "ac", "attacks"].includes(field)}
      unit={field === "miss" || field === "critical" ? unitOf(input[`${field}${side}`]) : undefined}
      value={input[`${field}${side}`]}
      problem={problems[field]}
      onInput={(value) => onEdit({ [`${field}${side}`]: value })}
    />
  );
  return (
    <section class={`card fighter-form fighter${side}`} aria-label={`Fighter ${side}`}>
      <h2>Fighter {side}</h2>
      <div class="fighter-fields">{FIELDS.map(textField)}</div>
      {hasD20 && (
        <div class="fighter-fields d20">
          {D20_FIELDS.map(textField)}
          <Choice
            label="d20 roll"
            value={input[`roll${side}`]}
            options={ROLLS}
            onChange={(roll) => onEdit({ [`roll${side}`]: roll })}
          />
          {problems.roll && (
            <p class="field-problem" role="alert">
              {problems.roll}
            </p>
          )}
        </div>
      )}
    </section>
  );
}
