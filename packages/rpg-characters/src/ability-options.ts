import { type DynamicAmount, requireAmount } from "./amount.js";
import type { Effect } from "./effect.js";
import {
  invalid,
  isRecord,
  requireBoolean,
  requireDescription,
  requireList,
  requireName,
  requireNumber,
  requireOptions,
  requireWhole,
} from "./require.js";
import { requireValue } from "./value.js";

/** What an ability does to its target, in this order. With neither `damage` nor `power`, it strikes no blow. */
export interface AbilityOptions {
  /** The names of effects to end. */
  readonly cures?: readonly string[] | undefined;
  /** A blow of this much, plus half the user's intelligence. */
  readonly damage?: number | undefined;
  /** A blow of exactly this much, in place of `damage`. The target's defense still counts. */
  readonly power?: DynamicAmount | undefined;
  /** The health that the target regains. */
  readonly heal?: DynamicAmount | undefined;
  /** Whether it brings a defeated target back, with `heal` for health. */
  readonly revives?: boolean | undefined;
  /** Applied to the target, with amounts read from the user. */
  readonly effects?: readonly Effect[] | undefined;
  /** How many of its user's `endTurn()` calls must pass before the next use. 1 is once a turn. */
  readonly cooldown?: number | undefined;
  /** For the game to show. */
  readonly description?: string | undefined;
}

const KEYS = ["cures", "damage", "power", "heal", "revives", "effects", "cooldown", "description"] as const;

/** Checks the last argument of `new Ability`, and fills in the defaults. */
export function readAbilityOptions(given: number | AbilityOptions) {
  const options: AbilityOptions = isRecord(given)
    ? requireOptions<AbilityOptions>(given, "An ability's options", KEYS)
    : { damage: requireNumber(given as number, "damage") };
  const { cures = [], damage, power, heal, revives = false, effects = [], cooldown = 0 } = options;
  if (typeof damage === "function") throw invalid("damage", "a number (power takes a function)", damage);
  if (damage !== undefined && power !== undefined) throw invalid("power", "left out beside damage", power);
  return {
    cures: requireList(cures, "cures", (name) => requireName(name, "Each of cures")),
    damage: damage === undefined ? undefined : requireNumber(damage, "damage"),
    power: power === undefined ? undefined : requireAmount(power, "power"),
    heal: heal === undefined ? undefined : requireAmount(heal, "heal"),
    revives: requireBoolean(revives, "revives"),
    effects: requireList(effects, "effects", (effect) =>
      requireValue(effect, "Each of effects", "an Effect"),
    ),
    cooldown: requireWhole(cooldown, "cooldown"),
    description: requireDescription(options.description),
  };
}
