// Simulations of a content's encounters and journeys, as they are or with one thing changed.

import {
  addStats,
  type Character,
  type ContentOptions,
  type Encounter,
  type EncounterMember,
  type Stat,
} from "@rpg/characters";
import { areRewindable } from "@rpg/characters/internal";
import { BattleError } from "../battle-error.js";
import { setUp } from "../encounter.js";
import type { BattleSetup } from "../setup.js";
import type { Side, Variation } from "../state.js";
import { battleCourse } from "./battle-course.js";
import { areTactics, type Course } from "./fight.js";
import { journeyCourse } from "./journey-course.js";
import { routeOf, type Subject } from "./route.js";
import { type Conditions, Simulation } from "./simulation.js";

/** Something that one side could do without. An `item` is worn, and a `consumable` is in the bag. */
export interface Asset {
  readonly side: Side;
  readonly kind: "ability" | "consumable" | "item";
  readonly name: string;
}

/** A new value for the level or for a starting stat of some combatants. */
interface Adjustment {
  /** `undefined` for the level. */
  readonly stat: Stat | undefined;
  readonly value: number;
  /** For each battle of the route, their places among its members. */
  readonly places: readonly (readonly number[])[];
  /** Whoever joins a battle gets the stat too, if it is of one of these classes or has one of these names. */
  readonly classes: readonly string[];
  readonly names: readonly string[];
}

/** What to simulate, as plain data that can be sent to another thread. */
export interface Trial extends Subject {
  /** For every hero, before any adjustment. */
  readonly level?: number | undefined;
  readonly adjustment?: Adjustment;
  readonly without?: Asset;
}

export function simulationOf(content: ContentOptions, trial: Trial, conditions: Conditions): Simulation {
  return new Simulation(courseOf(content, trial, conditions), conditions, { content, trial });
}

function courseOf(content: ContentOptions, trial: Trial, { players }: Conditions): Course {
  const stages = routeOf(content, trial, trial.level).map(({ encounter, rests }, stage) => ({
    rests,
    makeSetup: () => setUpTrial(content, encounter, trial, stage),
  }));
  const variation = (trial.adjustment ?? trial.without) && variationOf(content, trial);
  const setup = stages[0].makeSetup();
  const mayRewind = isRewindable(setup) && areTactics(players);
  if (trial.kind === "journey") return journeyCourse(stages, players, variation);
  // A user's class may not copy whole, and needs no copy here.
  return battleCourse(mayRewind ? setup : stages[0].makeSetup, players, variation);
}

/** @throws for a consumable that may change, since every battle would share it. */
function isRewindable({ heroes, foes, content }: BattleSetup): boolean {
  try {
    return areRewindable([...heroes, ...foes], Object.values(content?.consumables ?? {}));
  } catch (cause) {
    throw new BattleError("invalid-argument", (cause as Error).message, { cause });
  }
}

function setUpTrial(
  content: ContentOptions,
  encounter: Encounter,
  { adjustment, without }: Trial,
  stage: number,
): BattleSetup {
  const places = adjustment?.places[stage] ?? [];
  const levelled =
    adjustment && !adjustment.stat ? withLevels(encounter, places, adjustment.value) : encounter;
  const setup = setUp(content, levelled, (character, place) => {
    if (adjustment && places.includes(place)) setStat(character, adjustment, content);
    takeOff(character, place < encounter.heroes.length ? "heroes" : "foes", without);
  });
  if (without?.kind !== "consumable") return setup;
  const bag = without.side === "heroes" ? "bag" : "foeBag";
  return { ...setup, [bag]: { ...setup[bag], [without.name]: 0 } };
}

/** Refusing the choice reaches an ability from any source, and a consumable that is dropped on the way. */
function variationOf(content: ContentOptions, { adjustment, without }: Trial): Variation {
  const refusedType = without && { ability: "ability", consumable: "item", item: undefined }[without.kind];
  return {
    refuses: (side, type, using) => type === refusedType && side === without?.side && using === without.name,
    prepare(character, member, side) {
      if (adjustment?.classes.includes(member.class) || adjustment?.names.includes(character.name))
        setStat(character, adjustment, content);
      takeOff(character, side, without);
    },
  };
}

function withLevels(encounter: Encounter, places: readonly number[], level: number): Encounter {
  const { heroes, foes, arrivals = [] } = encounter;
  const levelled = <Member extends EncounterMember>(members: readonly Member[], firstPlace: number) =>
    members.map((member, index) => (places.includes(firstPlace + index) ? { ...member, level } : member));
  return {
    ...encounter,
    heroes: levelled(heroes, 0),
    foes: levelled(foes, heroes.length),
    arrivals: levelled(arrivals, heroes.length + foes.length),
  };
}

function setStat(character: Character, { stat, value }: Adjustment, content: ContentOptions): void {
  if (!stat) return;
  addStats(character, content.stats ?? {});
  character.setBaseStat(stat, value);
  refill(character);
}

function takeOff(character: Character, side: Side, asset: Asset | undefined): void {
  if (asset?.kind !== "item" || asset.side !== side) return;
  const worn = character.equipment.find(({ name }) => name === asset.name);
  if (!worn) return;
  character.unequip(worn.slot);
  refill(character);
}

function refill(character: Character): void {
  character.health = character.maxHealth;
  character.mana = character.maxMana;
}
