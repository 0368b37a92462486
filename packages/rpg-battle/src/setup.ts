import {
  type Ability,
  type Arrival,
  addStats,
  type Character,
  type ContentOptions,
  traitsOf,
} from "@rpg/characters";
import { MAX_ROUNDS, RULE_NAMES, TURN_ORDERS } from "@rpg/characters/internal";
import { BattleError } from "./battle-error.js";
import {
  invalid,
  isRecord,
  listed,
  quote,
  requireAtMost,
  requireFunction,
  requireOptions,
  requireWhole,
} from "./checks.js";
import { classNamed, MAX_LEVEL, MAX_SIDE } from "./members.js";
import type { BattleRecord, Settings, Side } from "./state.js";

/** How many of each consumable a side has. */
export type Bag = Readonly<Record<string, number>>;

/** Who fights, with what, and by which rules. {@link setUpEncounter} makes one from content. */
export interface BattleSetup {
  /** From 1 to 1,000 on each side. Any subclass will do, in any state, as long as someone stands. */
  readonly heroes: readonly Character[];
  readonly foes: readonly Character[];
  /** Gives the rules, the consumables and the game's own stats. Loaded from a file, or written in code. */
  readonly content?: ContentOptions | undefined;
  /** The heroes' consumables. The battle counts on a copy. */
  readonly bag?: Bag | undefined;
  readonly foeBag?: Bag | undefined;
  /** Characters of the content's classes who join later. */
  readonly arrivals?: readonly Arrival[] | undefined;
  /** By default `true`. */
  readonly canFlee?: boolean | undefined;
  /** With both sides still standing after this many rounds, the battle is a draw. By default 200. */
  readonly maxRounds?: number | undefined;
}

export const MAX_COUNT = 1e9;
const DEFAULT_MAX_ROUNDS = 200;

function requireSetup(setup: BattleSetup): BattleSetup {
  requireOptions(setup, "A battle's setup", [
    "heroes",
    "foes",
    "content",
    "bag",
    "foeBag",
    "arrivals",
    "canFlee",
    "maxRounds",
  ]);
  const everyone = [...requireSide(setup.heroes, "heroes"), ...requireSide(setup.foes, "foes")];
  if (new Set(everyone).size < everyone.length) {
    throw new BattleError("invalid-argument", "One character is listed twice. For two alike, make two.");
  }
  return setup;
}

/** A battle before its first round. */
export function startingRecord(setup: BattleSetup, luck: BattleRecord["luck"]): BattleRecord {
  const { heroes, foes, bag, foeBag, arrivals = [] } = requireSetup(setup);
  const settings = settingsOf(setup);
  const everyone = [...heroes, ...foes];
  const combatants = distinctNames(everyone).map((name, index) => {
    const side: Side = index < heroes.length ? "heroes" : "foes";
    return { name, side, character: everyone[index], isGuarding: false, origins: [], spent: [] };
  });
  const bags = { heroes: filled(bag, settings), foes: filled(foeBag, settings) };
  const turns = { round: 0, waiting: [], actionsTaken: 0 };
  return {
    settings,
    combatants,
    arrivals: requireArrivals(arrivals, settings),
    bags,
    turns,
    outcome: undefined,
    luck,
  };
}

export function requireArrivals(
  arrivals: readonly Arrival[],
  { content }: Settings,
): BattleRecord["arrivals"] {
  if (!Array.isArray(arrivals)) throw invalid("The arrivals", "a list", arrivals);
  requireAtMost(arrivals.length, MAX_SIDE, "arrivals");
  return arrivals.map((arrival: Arrival) => {
    const {
      side = "foes",
      round,
      level = 1,
    } = requireOptions(arrival, "An arrival", ["class", "name", "level", "round", "side"]);
    if (side !== "heroes" && side !== "foes") throw invalid("An arrival's side", '"heroes" or "foes"', side);
    classNamed(content, arrival.class);
    requireWhole(level, "level", 1, MAX_LEVEL);
    return { ...arrival, side, round: requireWhole(round, "An arrival's round", 1, MAX_ROUNDS) };
  });
}

/** Gives the game's own stats to the characters that lack them. */
export function withContentStats(record: BattleRecord): BattleRecord {
  const { stats } = record.settings.content;
  if (stats) for (const { character } of record.combatants) addStats(character, stats);
  return record;
}

export function settingsOf({
  content = {},
  canFlee = true,
  maxRounds = DEFAULT_MAX_ROUNDS,
}: Omit<BattleSetup, Side>): Settings {
  if (!isRecord(content)) throw invalid("The content", "an object", content);
  if (typeof canFlee !== "boolean") throw invalid("canFlee", "true or false", canFlee);
  const { rules = {}, consumables = {}, turnOrder = "rounds" } = content as ContentOptions;
  if (!TURN_ORDERS.includes(turnOrder))
    throw invalid("turnOrder", `one of ${TURN_ORDERS.join(", ")}`, turnOrder);
  requireOptions(rules, "The content's rules", RULE_NAMES);
  const given = RULE_NAMES.filter((name) => rules[name] !== undefined).map((name) => [
    name,
    requireFunction(rules[name], `The rule "${name}"`),
  ]);
  return {
    content,
    rules: Object.fromEntries(given),
    consumables: consumablesOf(consumables),
    turnOrder,
    canFlee,
    maxRounds: requireWhole(maxRounds, "maxRounds", 1, MAX_ROUNDS),
  };
}

function consumablesOf(given: Readonly<Record<string, Ability>>): Settings["consumables"] {
  if (!isRecord(given)) throw invalid("The content's consumables", "an object", given);
  for (const [key, one] of Object.entries(given)) {
    if (
      typeof one?.use === "function" &&
      one.manaCost === 0 &&
      one.cooldown === 0 &&
      !traitsOf(one).cost?.[one.name]
    )
      continue;
    throw new BattleError(
      "invalid-argument",
      `The consumable ${quote(key)} must be an Ability with no mana cost, no cooldown and no cost in itself.`,
    );
  }
  return new Map(Object.values(given).map((one) => [one.name, one]));
}

function requireSide(characters: readonly Character[], side: Side): readonly Character[] {
  if (!Array.isArray(characters) || characters.length === 0)
    throw invalid(`The ${side}`, "a list of at least one character", characters);
  requireAtMost(characters.length, MAX_SIDE, side);
  for (const one of characters)
    if (typeof one?.takeDamage !== "function") throw invalid(`Each of the ${side}`, "a Character", one);
  if (characters.some((one) => one.isAlive())) return characters;
  throw new BattleError(
    "invalid-argument",
    `None of the ${side} is standing. A battle leaves its wounds on the characters: for another, make a new setup, or revive them.`,
  );
}

function filled(bag: Bag = {}, { consumables }: Settings): Map<string, number> {
  if (!isRecord(bag)) throw invalid("A bag", "an object, with a count for each name", bag);
  const entries = Object.entries(bag);
  for (const [name, count] of entries) {
    requireWhole(count, `The count of ${name}`, 0, MAX_COUNT);
    if (consumables.has(name)) continue;
    const known =
      consumables.size > 0
        ? `Its consumables are ${listed([...consumables.keys()])}.`
        : "It has no consumables.";
    throw new BattleError(
      "missing-content",
      `The bag holds ${quote(name)}, which the content lacks. ${known}`,
    );
  }
  return new Map(entries.filter(([, count]) => count > 0));
}

/** Numbers namesakes from 1, passing over a name that someone else has. */
export function distinctNames(characters: readonly Character[]): string[] {
  const counts = new Map<string, number>();
  for (const { characterName } of characters) counts.set(characterName, (counts.get(characterName) ?? 0) + 1);
  const lastNumbers = new Map<string, number>();
  return characters.map(({ characterName: name }) => {
    if (counts.get(name) === 1) return name;
    let number = (lastNumbers.get(name) ?? 0) + 1;
    while (counts.has(`${name} ${number}`)) number++;
    lastNumbers.set(name, number);
    return `${name} ${number}`;
  });
}
