import { presets, type Rules } from "@jungle/rules";
import { useState } from "preact/hooks";
import { Button } from "../ui/button.js";
import { Checkbox } from "../ui/checkbox.js";
import { Choice } from "../ui/choice.js";

const LABELS: Record<keyof Rules, string> = {
  dogOverWolf: "The dog outranks the wolf",
  elephantTakesRat: "The elephant takes the rat",
  ratCapturesAcrossShore: "Rat takes rat across the shore",
  ownRatBlocksJump: "One's own rat blocks a jump",
  tigerJumpsSideways: "The tiger jumps sideways too",
  ownTrapsWeaken: "One's own traps weaken too",
  noMoveIsDraw: "Having no move is a draw",
  repetitionIsDraw: "A third repetition is a draw",
  noCaptureIsDraw: "200 plies without a capture draw",
};
const NAMES = Object.keys(LABELS) as (keyof Rules)[];
const PRESETS = [
  ["standard", "Standard"],
  ["leiden", "Leiden"],
] as const;

const areSame = (one: Rules, other: Rules) => NAMES.every((name) => one[name] === other[name]);
const presetOf = (rules: Rules) => PRESETS.find(([name]) => areSame(presets[name], rules));

const nameOf = (rules: Rules) => presetOf(rules)?.[1] ?? "House rules";

/** The rules of the next game: those in force, unless others have been chosen since they came into force. */
export function useNextRules(inForce: Rules) {
  const [choice, setChoice] = useState({ from: inForce, rules: inForce });
  const rules = areSame(choice.from, inForce) ? choice.rules : inForce;
  return [rules, (next: Rules) => setChoice({ from: inForce, rules: next })] as const;
}

interface Props {
  inForce: Rules;
  /** Those of the next game. */
  rules: Rules;
  onChange: (rules: Rules) => void;
  onRestart: () => void;
}

/** The rules in brief, and those of the next game. A game keeps the rules that it began with. */
export function RulesPanel({ inForce, rules, onChange, onRestart }: Props) {
  const isChanged = !areSame(rules, inForce);
  return (
    <details>
      <summary>
        Rules <span>{isChanged ? `${nameOf(inForce)}; next game: ${nameOf(rules)}` : nameOf(inForce)}</span>
      </summary>
      <div class="stack">
        <p class="muted">
          A piece steps up, down or sideways, and takes an enemy of its own rank or lower; the rat also takes
          the elephant. Only the rat swims, and the lion and the tiger jump the lakes. Any piece takes an
          enemy on one of the three traps around its own den.
        </p>
        <Choice
          label="Preset"
          value={presetOf(rules)?.[0]}
          options={PRESETS}
          onChange={(name) => onChange(presets[name])}
        />
        <div class="house-rules">
          {NAMES.map((name) => (
            <Checkbox
              key={name}
              label={LABELS[name]}
              checked={rules[name]}
              onChange={(isOn) => onChange({ ...rules, [name]: isOn })}
            />
          ))}
        </div>
        <div class="row">
          <Button disabled={!isChanged} onClick={onRestart}>
            Start a game with these rules
          </Button>
        </div>
      </div>
    </details>
  );
}
