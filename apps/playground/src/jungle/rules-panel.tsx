import { presets, type Rules } from "@jungle/rules";
import { useState } from "preact/hooks";
import { Button } from "../ui/button.js";
import { Checkbox } from "../ui/checkbox.js";
import { Choice } from "../ui/choice.js";
import type { Match } from "./match.js";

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

/** The rules in brief, and those of the next game. A game keeps the rules that it began with. */
export function RulesPanel({ match, onRestart }: { match: Match; onRestart: (rules: Rules) => void }) {
  const inForce = match.record.game.rules;
  const [draft, setDraft] = useState({ from: inForce, rules: inForce });
  const rules = areSame(draft.from, inForce) ? draft.rules : inForce;
  const setRules = (next: Rules) => setDraft({ from: inForce, rules: next });
  return (
    <details>
      <summary>
        Rules <span>{presetOf(inForce)?.[1] ?? "House rules"}</span>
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
          onChange={(name) => setRules(presets[name])}
        />
        <div class="house-rules">
          {NAMES.map((name) => (
            <Checkbox
              key={name}
              label={LABELS[name]}
              checked={rules[name]}
              onChange={(isOn) => setRules({ ...rules, [name]: isOn })}
            />
          ))}
        </div>
        <div class="row">
          <Button disabled={areSame(rules, inForce)} onClick={() => onRestart(rules)}>
            Start a game with these rules
          </Button>
        </div>
      </div>
    </details>
  );
}
