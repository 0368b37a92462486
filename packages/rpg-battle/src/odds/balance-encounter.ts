import {
  addStats,
  type Character,
  type ContentOptions,
  characterSheet,
  type EncounterMember,
  type Stat,
} from "@rpg/characters";
import { BattleError } from "../battle-error.js";
import { invalid, listed, quote, requireOptions } from "../checks.js";
import { encounterNamed, isSameName, MAX_LEVEL, setUp, withLevel } from "../encounter.js";
import { type BattleSetup, distinctNames } from "../setup.js";
import { BALANCE_KEYS, type BalanceOptions, type BalanceResult, balanceBattle } from "./balance.js";

/** Which number of an encounter to change. */
export interface EncounterBalanceOptions extends Omit<BalanceOptions, "min" | "max" | "from"> {
  /** `heroes`, `foes`, a class, or a combatant's name such as `Goblin 2`. All whom it names get the same value. */
  readonly of: string;
  /** `level`, or a stat, whose base is set. By default `maxHealth`. */
  readonly adjust?: string | undefined;
  /** By default, the lowest that it can be. */
  readonly min?: number | undefined;
  /** By default 99 for a level. For a stat, 20 times its value today, and 200 at least. */
  readonly max?: number | undefined;
  /** Puts every hero at this level first. */
  readonly level?: number | undefined;
}

const DEFAULT_MAX_LEVEL = 99;

/**
 * {@link balanceBattle} for a level or a stat in one of a content's encounters. `current` is its value in the content,
 * or `undefined` if those who are changed differ there.
 * @throws {@link BattleError} `unknown-encounter`, `unknown-character`, `unknown-stat` or `invalid-argument`.
 */
export function balanceEncounter(
  content: ContentOptions,
  name: string,
  options: EncounterBalanceOptions,
): BalanceResult & { readonly current: number | undefined } {
  requireOptions(options, "The options of balancing", [
    "of",
    "adjust",
    "level",
    ...BALANCE_KEYS.filter((key) => key !== "from"),
  ]);
  const { of, adjust = "maxHealth", level, ...search } = options;
  for (const [key, value] of Object.entries({ of, adjust }))
    if (typeof value !== "string") throw invalid(`The option "${key}"`, "text", value);
  const encounter = withLevel(encounterNamed(content, name), level);
  const members = [...encounter.heroes, ...encounter.foes];
  const everyone = everyoneIn(setUp(content, encounter));
  const chosen = indexesNamed(of, members, everyone, encounter.heroes.length);
  const stat = isSameName(adjust, "level") ? undefined : statNamed(adjust, everyone[chosen[0]]);

  function setupAt(value: number): BattleSetup {
    const changed = members.map((member, index) =>
      !stat && chosen.includes(index) ? { ...member, level: value } : member,
    );
    const setup = setUp(content, {
      ...encounter,
      heroes: changed.slice(0, encounter.heroes.length),
      foes: changed.slice(encounter.heroes.length),
    });
    if (stat)
      for (const character of everyoneIn(setup).filter((_, index) => chosen.includes(index)))
        setStat(character, stat, value);
    return setup;
  }

  const values = chosen.map((index) =>
    stat ? everyone[index].explainStat(stat).base : everyone[index].level,
  );
  const [first] = values;
  const [lowest, highest] = stat ? [Number(stat === "maxHealth"), 1e9] : [1, MAX_LEVEL];
  const usualMax = stat ? Math.max(200, Math.ceil(20 * first)) : Math.max(DEFAULT_MAX_LEVEL, first);
  const { min = lowest, max = Math.min(Math.max(usualMax, min), highest) } = search;
  if (min < lowest || max > highest)
    throw new BattleError("invalid-argument", `${stat ?? "A level"} goes from ${lowest} to ${highest}.`);
  const from = Math.min(Math.max(Math.round(first), min), max);
  return Object.freeze({
    ...balanceBattle(setupAt, { ...search, min, max, from }),
    current: new Set(values).size === 1 ? first : undefined,
  });
}

/** With the game's own stats, which a built-in class has only once it is given them. */
function everyoneIn({ heroes, foes, content }: BattleSetup): Character[] {
  const everyone = [...heroes, ...foes];
  for (const character of everyone) addStats(character, content?.stats ?? {});
  return everyone;
}

function indexesNamed(
  who: string,
  members: readonly EncounterMember[],
  everyone: readonly Character[],
  heroes: number,
): number[] {
  const names = distinctNames(everyone);
  const callsOf = (index: number) => [
    index < heroes ? "heroes" : "foes",
    names[index],
    everyone[index].characterName,
    members[index].class,
  ];
  const indexes = [...members.keys()].filter((index) => callsOf(index).some((call) => isSameName(call, who)));
  if (indexes.length > 0) return indexes;
  const calls = new Set(["heroes", "foes", ...[...members.keys()].flatMap(callsOf)]);
  throw new BattleError(
    "unknown-character",
    `No one in the encounter is called ${quote(who)}. Choose from: ${listed([...calls])}.`,
  );
}

/** `health` and `mana` stand for their maximum, since everyone starts full. */
function statNamed(name: string, character: Character): Stat {
  const stats = Object.keys(characterSheet(character).stats) as Stat[];
  const stat =
    stats.find((one) => isSameName(one, name)) ?? stats.find((one) => isSameName(one, `max${name}`));
  if (stat) return stat;
  throw new BattleError(
    "unknown-stat",
    `Unknown stat ${quote(name)}. Choose from: ${listed(["level", ...stats])}.`,
  );
}

function setStat(character: Character, stat: Stat, value: number): void {
  character.setBaseStat(stat, value);
  character.health = character.maxHealth;
  character.mana = character.maxMana;
}
