import {
  addStats,
  type Character,
  type ContentOptions,
  characterSheet,
  type EncounterMember,
  Mage,
  Rogue,
  type Stat,
  Warrior,
} from "@rpg/characters";
import { isStatByLevel } from "@rpg/characters/internal";
import { BattleError } from "../battle-error.js";
import { invalid, listed, quote, requireOptions } from "../checks.js";
import { isSameName } from "../encounter.js";
import { characterOf, MAX_LEVEL } from "../members.js";
import { membersOf, type Route, routeOf, type Subject } from "../odds/route.js";
import { conditionsOf } from "../odds/simulation.js";
import { playUpTo, runHere, type Study } from "../odds/study.js";
import { simulationOf, type Trial } from "../odds/trial.js";
import { distinctNames } from "../setup.js";
import type { Side } from "../state.js";
import { BALANCE_KEYS, type BalanceOptions, type BalanceResult, studyBalance } from "./balance.js";
import { lastLevelOf } from "./odds-by-level.js";

/** Which number of an encounter or a journey to change. */
export interface EncounterBalanceOptions extends Omit<BalanceOptions, "min" | "max" | "from"> {
  /** `heroes`, `foes`, a class, or a combatant's name such as `Goblin 2`. All whom it names get the same value, late arrivals too. A stat reaches whoever of their class is summoned. */
  readonly of: string;
  /** `level`, or a stat as its class starts with it, before growth and equipment. By default `maxHealth`. */
  readonly adjust?: string | undefined;
  /** By default, the lowest that it can be. */
  readonly min?: number | undefined;
  /** For a level, by default the class's last, and 99 at most. For a stat, 20 times its value today, and 200 at least. */
  readonly max?: number | undefined;
  /** Puts every hero at this level first. */
  readonly level?: number | undefined;
}

/** Its values are those to write in the content. */
export interface EncounterBalance extends BalanceResult {
  /** The value that is there now, or `undefined` if those who are changed differ. */
  readonly current: number | undefined;
}

/** A member of one of a route's battles, or a class that is only ever summoned. */
interface Candidate {
  /** The battle, and the place among its members. */
  readonly at: { readonly stage: number; readonly place: number } | undefined;
  readonly side: Side;
  readonly name: string;
  readonly member: EncounterMember;
  /** As it is before any level, with the game's own stats. */
  readonly character: Character;
}

const DEFAULT_MAX_LEVEL = 99;
/** Enough to meet any summon that matters to the chance. */
const RUNS_TO_MEET_SUMMONS = 200;

/**
 * {@link balanceBattle} for a level or a stat in one of a content's encounters.
 * @throws {@link BattleError} `unknown-encounter`, `unknown-character`, `unknown-stat` or `invalid-argument`.
 */
export function balanceEncounter(
  content: ContentOptions,
  name: string,
  options: EncounterBalanceOptions,
): EncounterBalance {
  return runHere(studyBalanceOf(content, { kind: "encounter", name }, options));
}

/**
 * As {@link balanceEncounter}, for the chance to finish a journey. `of` reaches the foes of all its battles.
 * @throws {@link BattleError} `unknown-journey`, `unknown-character`, `unknown-stat` or `invalid-argument`.
 */
export function balanceJourney(
  content: ContentOptions,
  name: string,
  options: EncounterBalanceOptions,
): EncounterBalance {
  return runHere(studyBalanceOf(content, { kind: "journey", name }, options));
}

export function* studyBalanceOf(
  content: ContentOptions,
  subject: Subject,
  options: EncounterBalanceOptions,
): Study<EncounterBalance> {
  requireOptions(options, "The options of balancing", ["of", "adjust", "level", ...BALANCE_KEYS]);
  const { of, adjust = "maxHealth", level, ...search } = options;
  for (const [key, value] of Object.entries({ of, adjust }))
    if (typeof value !== "string") throw invalid(`The option "${key}"`, "text", value);
  const route = routeOf(content, subject, level);
  const everyone = candidatesOn(content, route);
  const isLevel = isSameName(adjust, "level");
  // A summon's level is written in its step, which is not this number.
  if (!isLevel && !everyone.some((one) => isCalled(one, of)))
    everyone.push(...(yield* summonedIn(content, { ...subject, level }, options)));
  const chosen = thoseCalled(of, everyone, subject);
  const others = everyone.filter((one) => !chosen.includes(one));
  const stat = isLevel ? undefined : statNamed(adjust, chosen[0].character);
  const values = chosen.map(({ character, member }) =>
    stat ? character.explainStat(stat).base : (member.level ?? 1),
  );

  const [first] = values;
  const [lowest, highest] = stat ? [Number(stat === "maxHealth"), 1e9] : [1, MAX_LEVEL];
  const usualMax = stat
    ? Math.max(200, Math.ceil(20 * first))
    : Math.max(first, Math.min(...chosen.map(({ character }) => lastLevelOf(character, DEFAULT_MAX_LEVEL))));
  const { min = lowest, max = Math.min(Math.max(usualMax, min), highest) } = search;
  if (min < lowest || max > highest)
    throw new BattleError("invalid-argument", `${stat ?? "A level"} goes from ${lowest} to ${highest}.`);
  const from = Math.min(Math.max(Math.round(first), min), max);

  const reach = {
    places: route.map((_, stage) => chosen.flatMap(({ at }) => (at?.stage === stage ? at.place : []))),
    classes: classesOf(chosen).filter((title) => !classesOf(others).includes(title)),
    names: chosen.flatMap(({ member }) => member.name ?? []),
  };
  const result = yield* studyBalance(
    (value, conditions) =>
      simulationOf(content, { ...subject, level, adjustment: { stat, value, ...reach } }, conditions),
    { ...search, min, max, from },
  );
  return Object.freeze({
    ...result,
    remarks: Object.freeze([...result.remarks, ...(stat ? remarksOnClasses(of, stat, chosen, others) : [])]),
    current: new Set(values).size === 1 ? first : undefined,
  });
}

function candidatesOn(content: ContentOptions, route: Route): Candidate[] {
  return route.flatMap(({ encounter }, stage) => {
    const members = membersOf(encounter);
    const characters = members.map((member) => atFirstLevel(content, member));
    // As in a battle, those who arrive later change no one's number.
    const names = distinctNames(characters.slice(0, encounter.heroes.length + encounter.foes.length));
    return members.map(({ side, ...member }, place) => {
      const character = characters[place];
      return { at: { stage, place }, side, name: names[place] ?? character.name, member, character };
    });
  });
}

/** Summons may come from code, so only playing shows them. */
function* summonedIn(
  content: ContentOptions,
  trial: Trial,
  options: EncounterBalanceOptions,
): Study<Candidate[]> {
  const simulation = simulationOf(content, trial, conditionsOf(options));
  yield playUpTo(
    [simulation],
    () => Math.min(RUNS_TO_MEET_SUMMONS, options.battles ?? Infinity),
    () => {},
  );
  const met = simulation.counts.stages.flatMap(({ battle }) => [...battle.combatants.values()]);
  const listedClasses = routeOf(content, trial).flatMap(({ encounter }) =>
    membersOf(encounter).map((one) => one.class),
  );
  return [...new Map(met.map(({ title, side }) => [title, side]))]
    .filter(([title]) => !listedClasses.includes(title) && Object.hasOwn(content.classes ?? {}, title))
    .map(([title, side]) => ({
      at: undefined,
      side,
      name: title,
      member: { class: title },
      character: atFirstLevel(content, { class: title }),
    }));
}

function atFirstLevel(content: ContentOptions, member: EncounterMember): Character {
  const character = characterOf(content, { ...member, level: 1 });
  addStats(character, content.stats ?? {});
  return character;
}

const callsOf = ({ side, name, character, member }: Candidate) => [side, name, character.name, member.class];
const isCalled = (one: Candidate, who: string) => callsOf(one).some((call) => isSameName(call, who));
const classesOf = (some: readonly Candidate[]) => [...new Set(some.map(({ member }) => member.class))];

function thoseCalled(who: string, everyone: readonly Candidate[], { kind }: Subject): Candidate[] {
  const called = everyone.filter((one) => isCalled(one, who));
  if (called.length > 0) return called;
  const calls = new Set(["heroes", "foes", ...everyone.flatMap(callsOf)]);
  throw new BattleError(
    "unknown-character",
    `No one in the ${kind} is called ${quote(who)}. Choose from: ${listed([...calls])}.`,
  );
}

/** A stat is written in a class, so the advice cannot always be taken as it is. */
function* remarksOnClasses(
  who: string,
  stat: Stat,
  chosen: readonly Candidate[],
  others: readonly Candidate[],
): Generator<string> {
  const sharers = new Set(
    others.filter(({ member }) => classesOf(chosen).includes(member.class)).map(({ name }) => name),
  );
  if (sharers.size > 0)
    yield `Changing the class would also change ${listed([...sharers])}. Give ${who} a class of its own.`;
  for (const title of classesOf(chosen.filter(({ character }) => isStatByLevel(character, stat))))
    yield `The ${stat} of ${title} is a formula or a table of the level. The value is that of level 1: move every level's by as much.`;
  for (const [title, BuiltIn] of Object.entries({ Warrior, Mage, Rogue })) {
    if (chosen.some(({ member, character }) => member.class === title && character instanceof BuiltIn))
      yield `${title} is built in, so no file holds its stats. To use the value, define a class in its place.`;
  }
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
