import { MAX_ROUNDS, TURN_ORDERS } from "@rpg/characters/internal";
import * as v from "valibot";
import { MAX_SEED_LENGTH } from "../luck.js";
import { MAX_LEVEL, MAX_SIDE } from "../members.js";
import { MAX_COUNT } from "../setup.js";

export const SAVE_MARK = "turnkit-battle";
export const SAVE_VERSION = 2;
export const MAX_SAVE_LENGTH = 1e8;
/** Loading draws as many numbers again, to find where the luck stood. */
const MAX_DRAWS = 1e8;

const whole = (min: number, max: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const side = () => v.picklist(["heroes", "foes"]);
const bag = () => v.array(v.strictTuple([v.string(), whole(1, 2 * MAX_COUNT)]));
const luck = () =>
  v.strictObject({ seed: v.pipe(v.string(), v.maxLength(MAX_SEED_LENGTH)), draws: whole(0, MAX_DRAWS) });

function choice() {
  const target = v.optional(v.string());
  return v.variant("type", [
    v.strictObject({ type: v.literal("attack"), target: v.string() }),
    v.strictObject({ type: v.literal("ability"), ability: v.string(), target }),
    v.strictObject({ type: v.literal("item"), item: v.string(), target }),
    v.strictObject({ type: v.picklist(["guard", "flee", "pass"]) }),
  ]);
}

const arrival = () =>
  v.strictObject({
    class: v.string(),
    name: v.optional(v.string()),
    level: v.optional(whole(1, MAX_LEVEL)),
    round: whole(1, MAX_ROUNDS),
    side: side(),
  });

/** What is optional came with version 2. A function, so that a bundler can drop it with valibot. Names that users choose are never keys. */
export const saveSchema = () =>
  v.strictObject({
    format: v.literal(SAVE_MARK),
    version: v.picklist([1, 2]),
    /** The rules that the content replaces. They are code, so only their names are kept. */
    rules: v.array(v.string()),
    canFlee: v.boolean(),
    maxRounds: whole(1, MAX_ROUNDS),
    round: whole(0, MAX_ROUNDS),
    waiting: v.array(v.string()),
    turnOrder: v.optional(v.picklist(TURN_ORDERS), "rounds"),
    actionsTaken: v.optional(whole(0, MAX_COUNT), 0),
    plans: v.optional(v.array(v.strictObject({ actor: v.string(), choice: choice(), priority: v.number() }))),
    gauge: v.optional(
      v.strictObject({
        turnsLeft: whole(0, 2 * MAX_SIDE),
        waits: v.array(v.strictTuple([v.string(), v.pipe(v.number(), v.minValue(0))])),
      }),
    ),
    arrivals: v.optional(v.array(arrival()), []),
    outcome: v.optional(
      v.strictObject({
        winner: v.optional(side()),
        reason: v.picklist(["side-defeated", "heroes-fled", "foes-fled", "round-limit"]),
        experience: whole(0, Number.MAX_SAFE_INTEGER),
        drops: v.array(v.string()),
      }),
    ),
    bags: v.strictObject({ heroes: bag(), foes: bag() }),
    luck: v.strictObject({ rules: luck(), players: luck() }),
    combatants: v.pipe(
      v.array(
        v.strictObject({
          name: v.string(),
          side: side(),
          isGuarding: v.boolean(),
          /** For each effect, who applied its newest stacks. Version 2 adds `null`, for no one of the battle. */
          appliedBy: v.array(v.strictTuple([v.string(), v.array(v.nullable(v.string()))])),
          /** The same for those that it has given itself in the present turn. */
          fresh: v.optional(
            v.array(v.strictTuple([v.string(), v.array(v.nullable(v.picklist(["new", "renewed"])))])),
            [],
          ),
          /** The triggers that fire once, and have. */
          spent: v.optional(v.array(v.string()), []),
        }),
      ),
      v.maxLength(2 * MAX_SIDE),
    ),
    /** A party save, with the combatants' characters in the same order. */
    party: v.looseObject({}),
  });

export type BattleSave = v.InferOutput<ReturnType<typeof saveSchema>>;
