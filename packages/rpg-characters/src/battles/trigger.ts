import {
  type Checks,
  checked,
  keysOf,
  requireBoolean,
  requireFunction,
  requireName,
  requireOneOf,
  requireOptions,
} from "../errors/require.js";
import { RpgError } from "../errors/rpg-error.js";
import { quote } from "../text/wording.js";
import { type Condition, type DynamicAmount, requireChance } from "../values/amount.js";
import { requireSteps, type Step } from "./step.js";

/**
 * What a trigger can answer. `battleStart` also comes to a character as it joins, and `turnEnd` before the bearer's effects act.
 * `allyAimedAt` does not come for a blow at the whole side. No trigger's own blow can be redirected.
 */
export type Moment =
  | "battleStart"
  | "roundStart"
  | "turnStart"
  | "turnEnd"
  | "battleEnd"
  | "runsOut"
  | "aimedAt"
  | "allyAimedAt"
  | "dodges"
  | "dealsBlow"
  | "takesBlow"
  | "takesDamage"
  | "kills"
  | "falls"
  | "allyFalls";

/** For each moment, who the target is, unless it is the bearer. */
const TARGET_AT: Readonly<Record<Moment, string | undefined>> = {
  battleStart: undefined,
  roundStart: undefined,
  turnStart: undefined,
  turnEnd: undefined,
  battleEnd: undefined,
  runsOut: undefined,
  aimedAt: "the attacker",
  allyAimedAt: "the ally",
  dodges: "the attacker",
  dealsBlow: "the one struck",
  takesBlow: "the attacker",
  takesDamage: "whoever caused the damage",
  kills: "the fallen enemy",
  falls: "whoever felled it",
  allyFalls: "the fallen ally",
};

export const MOMENTS = /* @__PURE__ */ Object.keys(TARGET_AT) as Moment[];

export const isAiming = (moment: unknown): boolean => moment === "aimedAt" || moment === "allyAimedAt";

/** A moment in a battle. The user of its functions is the bearer, and the target is the other one whom it concerns. */
export interface Occasion {
  readonly on: Moment;
  readonly if?: Condition | undefined;
  /** From 0 to 1. */
  readonly chance?: DynamicAmount | undefined;
}

/** Steps that their bearer plays on an occasion, at no cost. */
export interface Trigger extends Occasion {
  /** With a name, it is announced. */
  readonly name?: string | undefined;
  /** Once in a battle. */
  readonly once?: boolean | undefined;
  /** Whether it also answers what other triggers do. One on `falls`, `allyFalls` or `battleStart`, or with `once` always does. */
  readonly chains?: boolean | undefined;
  readonly steps: readonly Step[];
}

const occasionChecks = (): Checks<Occasion> => ({
  on: (on, what) => requireOneOf(on, what, MOMENTS),
  if: requireFunction,
  chance: requireChance,
});

export function requireOccasion(given: Moment | Occasion): Occasion {
  const occasion = typeof given === "string" ? { on: given } : given;
  requireOneOf(requireOptions(occasion, "An occasion", keysOf(occasionChecks())).on, "on", MOMENTS);
  return checked(occasion, occasionChecks());
}

/** Where a moment concerns two characters, a step could mean either. For a step of code or of a file. */
export function faultOfRecipient(
  on: unknown,
  step: { readonly to?: unknown; readonly summon?: unknown },
): string | undefined {
  const target = MOMENTS.includes(on as Moment) && TARGET_AT[on as Moment];
  if (!target || step.to !== undefined || step.summon !== undefined) return undefined;
  return `On ${quote(on)}, a step must say whom it is for: "to": "self" for the bearer, or "to": "target" for ${target}.`;
}

export function requireTrigger(trigger: Trigger): Trigger {
  const checks: Checks<Trigger> = {
    ...occasionChecks(),
    name: requireName,
    once: requireBoolean,
    chains: requireBoolean,
    steps: (steps) => steps,
  };
  const on = requireOneOf(requireOptions(trigger, "A trigger", keysOf(checks)).on, "on", MOMENTS);
  const steps = requireSteps(trigger.steps, isAiming(on));
  const fault = steps.map((step) => faultOfRecipient(on, step)).find(Boolean);
  if (fault) throw new RpgError("invalid-argument", fault);
  return checked({ ...trigger, steps }, checks);
}
