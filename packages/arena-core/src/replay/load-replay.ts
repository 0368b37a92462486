import { ArenaError, within } from "../arena-error.js";
import type { Strike } from "../blow.js";
import {
  refuse,
  requireChoice,
  requireFields,
  requireList,
  requireText,
  requireWhole,
  show,
} from "../checks.js";
import { canGive } from "../damage/distribution.js";
import { rollsOf } from "../damage/rolls.js";
import { MAX_ROUNDS, opponentOf, requireDuel } from "../duel.js";
import type { FightEvent, HitEvent } from "../events.js";
import type { Fighter, FighterState } from "../fighter.js";
import { restoreFighter } from "../restore-fighter.js";
import { applyStrike, openingOf, victoryOf } from "../round.js";
import type { Weapon } from "../weapon.js";
import { FORMAT, VERSION } from "./format.js";

const MAX_LENGTH = 200_000_000;
const SIDES = ["fighter1", "fighter2"] as const;

/**
 * Reads what `saveReplay` wrote, and gives the same events again. It replays the stored rolls under the
 * rules, and checks every figure on the way.
 * @throws {@link ArenaError} `bad-replay` if it is damaged or inconsistent; `newer-version`;
 * `invalid-argument` for what is no text; `limit-exceeded`.
 */
export function loadReplay(text: string): FightEvent[] {
  const replay = parse(requireText(text, "A replay", MAX_LENGTH));
  return within("bad-replay", "The replay is damaged", () => retell(replay));
}

/** Plays the rolls of a parsed replay again, and gives the events. */
export function retell(replay: unknown): FightEvent[] {
  const fields = allFields(replay, "The file", [
    "format",
    "version",
    "fighters",
    "starter",
    "rounds",
    "winner",
  ]);
  const stored = requireList(fields.fighters, 'The field "fighters"', 2);
  const [fighter1, fighter2] = [0, 1].map((index) =>
    within("bad-replay", `Fighter ${index + 1}`, () => readFighter(stored[index])),
  );
  const fighters = requireDuel(fighter1, fighter2);
  let side = requireChoice(fields.starter, 'The field "starter"', SIDES);
  const events = openingOf(fighters, side);

  for (const [index, record] of requireList(fields.rounds, 'The field "rounds"', MAX_ROUNDS).entries()) {
    if (!fighters[side].isAlive()) fail(`It goes on after ${fighters[side].name} dies in round ${index}.`);
    within("bad-replay", `Round ${index + 1}`, () => {
      const event = applyStrike(fighters, side, readStrike(record, fighters[side].weapon));
      if (event.type === "hit") requireSameFigures(record as Record<string, unknown>, event);
      events.push(event);
    });
    side = opponentOf(side);
  }

  if (fighters[side].isAlive()) fail("Both fighters are still alive after its last round.");
  const winner = opponentOf(side);
  if (fields.winner !== winner) fail(`Its winner is ${show(fields.winner)}, but the rolls give ${winner}.`);
  return [...events, victoryOf(fighters, winner)];
}

function requireSameFigures(record: Record<string, unknown>, event: HitEvent): void {
  for (const key of ["damage", "hitPointsLeft"] as const) {
    if (record[key] !== event[key])
      fail(`Its ${key} is ${show(record[key])}, but the rolls give ${event[key]}.`);
  }
}

function parse(text: string): unknown {
  let replay: { format?: unknown; version?: unknown } | null;
  try {
    replay = JSON.parse(text.replace(/^\ufeff/, ""));
  } catch (cause) {
    const reason = (cause as Error).message.replace(/\s+/g, " ");
    throw new ArenaError("bad-replay", `The replay is not valid JSON: ${reason}.`, {
      cause,
    });
  }
  if (replay?.format !== FORMAT) fail(`This is not the replay of a duel: its "format" is not "${FORMAT}".`);
  const { version } = replay;
  if (version === VERSION) return replay;
  if (!Number.isInteger(version) || Number(version) < VERSION)
    fail(`The replay is damaged: Its version is ${show(version)}.`);
  throw new ArenaError(
    "newer-version",
    `The replay has version ${version}; this release reads version ${VERSION}. Update to open it.`,
  );
}

/** A replay must hold every field, where `restoreFighter` would give some their default. */
function readFighter(stored: unknown): Fighter {
  const fighter = allFields(stored, "A fighter", ["name", "hitPoints", "armour", "feminine", "weapon"]);
  allFields(fighter.weapon, "A weapon", [
    "name",
    "damage",
    "missChance",
    "criticalChance",
    "criticalMultiplier",
  ]);
  // It checks the types that this cast claims.
  return restoreFighter(fighter as FighterState);
}

/** Reads a round, and requires that the weapon could have rolled it. */
function readStrike(record: unknown, weapon: Weapon): Strike {
  const fields = requireFields(record, "A round", ["miss", "roll", "critical", "damage", "hitPointsLeft"]);
  const requirePossible = (happened: boolean, chance: number, verb: string) => {
    if (chance === (happened ? 0 : 1))
      fail(`This weapon ${happened ? "never" : "always"} ${verb}, but the round says otherwise.`);
  };
  requirePossible("miss" in fields, weapon.missChance, "misses");
  if ("miss" in fields) {
    requireChoice(requireFields(record, "A miss", ["miss"]).miss, 'The field "miss"', [true]);
    return "miss";
  }
  const { critical: stored = false } = fields;
  const critical = requireChoice(stored, 'The field "critical"', [true, false]);
  requirePossible(critical, weapon.criticalChance, "lands a critical hit");
  const roll = requireWhole(fields.roll, "Its roll");
  if (!canGive(rollsOf(weapon).distribution, roll))
    refuse("Its roll", `one that ${show(weapon.damage)} can give`, roll);
  return { roll, critical };
}

/** Requires exactly the keys `names`: in a stored fight, a missing one is a loss, and has no default. */
function allFields<Name extends string>(value: unknown, what: string, names: readonly Name[]) {
  const fields = requireFields(value, what, names);
  const missing = names.find((name) => !Object.hasOwn(fields, name));
  return missing === undefined ? fields : fail(`${what} lacks "${missing}".`);
}

function fail(message: string): never {
  throw new ArenaError("bad-replay", message);
}
