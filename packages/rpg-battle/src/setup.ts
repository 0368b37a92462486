import { type Ability, addStats, type Character, type ContentOptions, copyParty } from "@rpg/characters";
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
import { SeededLuck } from "./luck.js";
import { DEFAULT_RULES } from "./rules.js";
import type { BattleState, Side, Terms } from "./state.js";

/** How many of each consumable a side has. */
export type Bag = Readonly<Record<string, number>>;

/** Who fights, with what, and by which rules. {@link setUpEncounter} makes one from content. */
export interface BattleSetup {
  /** From 1 to 1,000 on each side. Any subclass will do, in any state. */
  readonly heroes: readonly Character[];
  readonly foes: readonly Character[];
  /** Gives the rules, the consumables and the game's own stats. Loaded from a file, or written in code. */
  readonly content?: ContentOptions | undefined;
  /** The heroes' consumables. The battle counts on a copy. */
  readonly bag?: Bag | undefined;
  readonly foeBag?: Bag | undefined;
  /** By default `true`. */
  readonly canFlee?: boolean | undefined;
  /** With both sides still standing after this many rounds, the battle is a draw. By default 200. */
  readonly maxRounds?: number | undefined;
}

export const MAX_SIDE = 1000;
export const MAX_ROUNDS = 100_000;
export const MAX_COUNT = 1e9;
const DEFAULT_MAX_ROUNDS = 200;

function requireSetup(setup: BattleSetup): BattleSetup {
  requireOptions(setup, "A battle's setup", [
    "heroes",
    "foes",
    "content",
    "bag",
    "foeBag",
    "canFlee",
    "maxRounds",
  ]);
  const everyone = [...requireSide(setup.heroes, "heroes"), ...requireSide(setup.foes, "foes")];
  if (new Set(everyone).size < everyone.length) {
    throw new BattleError("invalid-argument", "One character is listed twice. For two alike, make two.");
  }
  return setup;
}

/** The same setup, on copies of its characters. */
export function onCopies(setup: BattleSetup): BattleSetup {
  const { heroes, foes } = requireSetup(setup);
  const party = copyParty([...heroes, ...foes]);
  return { ...setup, heroes: party.slice(0, heroes.length), foes: party.slice(heroes.length) };
}

/** A battle before its first round. Characters that lack the game's own stats are given them. */
export function startingState(setup: BattleSetup, seed: string): BattleState {
  const { heroes, foes, bag, foeBag } = requireSetup(setup);
  const terms = termsOf(setup);
  const bags = { heroes: filled(bag, terms), foes: filled(foeBag, terms) };
  const everyone = [...heroes, ...foes];
  const names = distinctNames(everyone);
  const { stats } = terms.content;
  if (stats) for (const character of everyone) addStats(character, stats);
  return {
    terms,
    combatants: everyone.map((character, index) => {
      const side: Side = index < heroes.length ? "heroes" : "foes";
      return { name: names[index], side, character, isGuarding: false, appliedBy: new Map() };
    }),
    bags,
    round: 0,
    waiting: [],
    outcome: undefined,
    luck: luckFrom(seed),
  };
}

/** An independent state, on copies of the characters. With a seed, its luck starts afresh. */
export function copyOf(state: BattleState, seed: string | undefined): BattleState {
  const { terms, bags, round, outcome, luck } = state;
  const party = copyParty(state.combatants.map(({ character }) => character));
  const combatants = state.combatants.map(({ name, side, isGuarding, appliedBy }, index) => {
    return { name, side, character: party[index], isGuarding, appliedBy: new Map(appliedBy) };
  });
  return {
    terms,
    combatants,
    bags: { heroes: new Map(bags.heroes), foes: new Map(bags.foes) },
    round,
    waiting: state.waiting.map((one) => combatants[state.combatants.indexOf(one)]),
    outcome,
    luck: seed === undefined ? { rules: luck.rules.copy(), players: luck.players.copy() } : luckFrom(seed),
  };
}

function luckFrom(seed: string): BattleState["luck"] {
  const rules = new SeededLuck(seed);
  return { rules, players: new SeededLuck(String(rules.random())) };
}

export function termsOf({
  content = {},
  canFlee = true,
  maxRounds = DEFAULT_MAX_ROUNDS,
}: Omit<BattleSetup, Side>): Terms {
  if (!isRecord(content)) throw invalid("The content", "an object", content);
  if (typeof canFlee !== "boolean") throw invalid("canFlee", "true or false", canFlee);
  const { rules = {}, consumables = {} } = content as ContentOptions;
  requireOptions(rules, "The content's rules", Object.keys(DEFAULT_RULES) as (keyof typeof rules)[]);
  const given = Object.entries(rules).filter(
    ([name, rule]) => rule !== undefined && requireFunction(rule, `The rule "${name}"`),
  );
  return {
    content,
    rules: { ...DEFAULT_RULES, ...Object.fromEntries(given) },
    consumables: consumablesOf(consumables),
    canFlee,
    maxRounds: requireWhole(maxRounds, "maxRounds", 1, MAX_ROUNDS),
  };
}

function consumablesOf(given: Readonly<Record<string, Ability>>): Terms["consumables"] {
  if (!isRecord(given)) throw invalid("The content's consumables", "an object", given);
  for (const [key, one] of Object.entries(given)) {
    if (typeof one?.use === "function" && one.manaCost === 0 && one.cooldown === 0) continue;
    throw new BattleError(
      "invalid-argument",
      `The consumable ${quote(key)} must be an Ability with no mana cost and no cooldown.`,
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
  return characters;
}

function filled(bag: Bag = {}, { consumables }: Terms): Map<string, number> {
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
