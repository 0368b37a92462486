import { ArenaError, within } from "../arena-error.js";
import { d20AttackOf, FACES, type Outcome, outcomeOf } from "../attack-roll.js";
import { type Attacker, type Defender, hitOf, type Strike } from "../blow.js";
import {
  refuse,
  requireChoice,
  requireFields,
  requireList,
  requireText,
  requireWhole,
  show,
} from "../checks.js";
import { MAX_ROUNDS, opponentOf, requireDuel, strikerAfter } from "../duel.js";
import type { FightEvent, HitEvent } from "../events.js";
import type { Fighter, FighterState } from "../fighter.js";
import { restoreFighter } from "../restore-fighter.js";
import { applyStrike, openingOf, victoryOf } from "../round.js";
import { canGive } from "../weapon/distribution.js";
import { rollsOf } from "../weapon/rolls.js";
import type { Weapon } from "../weapon.js";
import { FORMAT, LATEST_VERSION } from "./format.js";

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
    within("bad-replay", `Fighter ${index + 1}`, () => readFighter(stored[index], fields.version)),
  );
  const fighters = requireDuel(fighter1, fighter2);
  const starter = requireChoice(fields.starter, 'The field "starter"', SIDES);
  const events = openingOf(fighters, starter);
  const survivors = () => SIDES.filter((side) => fighters[side].isAlive());

  for (const [index, record] of requireList(fields.rounds, 'The field "rounds"', MAX_ROUNDS).entries()) {
    const [first, second] = survivors();
    if (!second) fail(`It goes on after ${fighters[opponentOf(first)].name} dies in round ${index}.`);
    within("bad-replay", `Round ${index + 1}`, () => {
      const side = strikerAfter(index, fighters, starter);
      const event = applyStrike(
        fighters,
        side,
        readStrike(record, fighters[side], fighters[opponentOf(side)]),
      );
      if (event.type === "hit") requireSameFigures(record as Record<string, unknown>, event);
      events.push(event);
    });
  }

  const [winner, rival] = survivors();
  if (rival) fail("Both fighters are still alive after its last round.");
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
  if (!Number.isInteger(version) || Number(version) < 1)
    fail(`The replay is damaged: Its version is ${show(version)}.`);
  if (Number(version) <= LATEST_VERSION) return replay;
  throw new ArenaError(
    "newer-version",
    `The replay has version ${version}; this release reads up to version ${LATEST_VERSION}. Update to open it.`,
  );
}

/** A replay must hold every field, where `restoreFighter` would give some their default. */
function readFighter(stored: unknown, version: unknown): Fighter {
  const optional = version === 1 ? [] : (["d20Stats"] as const);
  const fighter = allFields(
    stored,
    "A fighter",
    ["name", "hitPoints", "armour", "feminine", "weapon"],
    optional,
  );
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

/** Reads a round, and requires that the attacker could have rolled it. */
function readStrike(record: unknown, attacker: Attacker, defender: Defender): Strike {
  const fields = requireFields(record, "A round", [
    "d20",
    "miss",
    "roll",
    "critical",
    "damage",
    "hitPointsLeft",
  ]);
  const outcome = readOutcome(fields);
  const attack = d20AttackOf(attacker, defender);
  const face = fields.d20 === undefined ? undefined : requireWhole(fields.d20, "Its d20", 1, FACES);
  if (face === undefined) {
    if (attack && outcome !== "miss") fail('It lacks "d20".');
    requirePossible(outcome, attacker.weapon);
  } else if (!attack || attacker.weapon.missChance === 1) {
    fail("It has a d20, but this fighter rolls none.");
  } else if (outcomeOf(attack, face) !== outcome) {
    fail(`Its d20 of ${face} gives a ${outcomeOf(attack, face)}, but the round says otherwise.`);
  }
  if (outcome === "miss") return { outcome, face, roll: 0 };

  const roll = requireWhole(fields.roll, "Its roll");
  const { damage } = hitOf(attacker, outcome);
  if (!canGive(rollsOf(damage).distribution, roll))
    refuse("Its roll", `one that ${show(damage.text)} can give`, roll);
  return { outcome, face, roll };
}

function readOutcome(fields: { miss?: unknown; critical?: unknown }): Outcome {
  const { critical = false } = fields;
  if (!("miss" in fields))
    return requireChoice(critical, 'The field "critical"', [true, false]) ? "critical" : "hit";
  requireChoice(requireFields(fields, "A miss", ["d20", "miss"]).miss, 'The field "miss"', [true]);
  return "miss";
}

/** Requires that the weapon's own chances allow the outcome. */
function requirePossible(outcome: Outcome, { missChance, criticalChance }: Weapon): void {
  const check = (happened: boolean, chance: number, verb: string) => {
    if (chance === (happened ? 0 : 1))
      fail(`This weapon ${happened ? "never" : "always"} ${verb}, but the round says otherwise.`);
  };
  check(outcome === "miss", missChance, "misses");
  if (outcome !== "miss") check(outcome === "critical", criticalChance, "lands a critical hit");
}

/** Requires the keys `names`, and allows only `optional` beside them: in a stored fight, a missing one is a loss. */
function allFields<Name extends string>(
  value: unknown,
  what: string,
  names: readonly Name[],
  optional: readonly Name[] = [],
) {
  const fields = requireFields(value, what, [...names, ...optional]);
  const missing = names.find((name) => !Object.hasOwn(fields, name));
  return missing === undefined ? fields : fail(`${what} lacks "${missing}".`);
}

function fail(message: string): never {
  throw new ArenaError("bad-replay", message);
}
