import type { Animal } from "@jungle/model";
import { strengthOf } from "./generator/movement.js";
import { ANIMALS } from "./names.js";
import { type RulesInput, resolveRules } from "./rules.js";

/**
 * The eight animals from the weakest to the strongest, by default under the standard rules. Frozen.
 * @throws {@link RulesError} `unknown-rule`, `invalid-argument`.
 */
export function animalsByRank(rules?: RulesInput): readonly Animal[] {
  const resolved = resolveRules(rules);
  const strength = (animal: Animal) => strengthOf(resolved, ANIMALS.indexOf(animal));
  return Object.freeze(ANIMALS.toSorted((one, other) => strength(one) - strength(other)));
}
