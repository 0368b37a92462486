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
import { requireDuel } from "../duel.js";
import type { FightEvent } from "../events.js";
import type { Fighter, FighterState } from "../fighter.js";
import { MAX_ROUNDS, opening, playRounds } from "../play.js";
import { restoreFighter } from "../restore-fighter.js";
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
  return within("bad-replay", "The replay is damaged", () => {
    const fields = allFields(replay, "Its top level", [
      "format",
      "version",
      "fighters",
      "starter",
      "rounds",
      "winner",
    ]);
    const fighters = requireList(fields.fighters, "Its fighters", 2);
    const [fighter1, fighter2] = [0, 1].map((index) =>
      within("bad-replay", `Fighter ${index + 1}`, () => readFighter(fighters[index])),
    );
    const duel = requireDuel(fighter1, fighter2);
    const starter = requireChoice(fields.starter, "Its starter", SIDES);
    const records = requireList(fields.rounds, "Its rounds", MAX_ROUNDS);

    const events = playRounds(duel, starter, records.length, (weapon, round) =>
      within("bad-replay", `Round ${round + 1}`, () => readStrike(records[round], weapon)),
    );
    events.forEach((event, round) => {
      if (event.type !== "hit") return;
      for (const key of ["damage", "hitPointsLeft"] as const) {
        const stored = (records[round] as Record<string, unknown>)[key];
        if (stored !== event[key])
          fail(`Round ${round + 1}: Its ${key} is ${show(stored)}, but the rolls give ${event[key]}.`);
      }
    });

    const last = events.at(-1);
    if (last?.type !== "victory") fail("Both fighters are still alive after its last round.");
    if (events.length <= records.length)
      fail(`It goes on after ${last.loser} dies in round ${events.length - 1}.`);
    if (fields.winner !== last.side)
      fail(`Its winner is ${show(fields.winner)}, but the rolls give ${last.side}.`);
    return [...opening(duel, starter), ...events];
  });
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
    `The replay has version ${version}; this release reads version ${VERSION}.`,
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
    if (chance === (happened ? 0 : 1)) fail(`This weapon ${happened ? "never" : "always"} ${verb}.`);
  };
  requirePossible("miss" in fields, weapon.missChance, "misses");
  if ("miss" in fields) {
    requireChoice(requireFields(record, "A miss", ["miss"]).miss, "Its miss", [true]);
    return "miss";
  }
  const { critical: stored = false } = fields;
  const critical = requireChoice(stored, "Its critical", [true, false]);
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
