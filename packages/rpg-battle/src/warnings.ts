import {
  type Ability,
  type Character,
  type ContentOptions,
  characterSheet,
  type DynamicAmount,
  type EncounterMember,
  type RpgError,
  type Rule,
  type Stat,
  type Step,
  type Traits,
  traitsOf,
} from "@rpg/characters";
import {
  maxStatOf,
  Scene,
  type Seat,
  TACTIC_WORDS,
  valueOfLater,
  variablesOf,
} from "@rpg/characters/internal";
import { listed, quote } from "./checks.js";
import { luckFrom, SeededLuck } from "./luck.js";
import { characterOf } from "./members.js";
import { type BattleSetup, startingRecord } from "./setup.js";
import type { Combatant, Settings, Side } from "./state.js";

/** A rule that gives this much is more likely a percentage than a chance that overshoots. */
const LOOKS_LIKE_PERCENT = 2;

/**
 * Sentences on what is legal in a setup, but likely a mistake that would skew its odds in silence: an ability that no
 * tactic uses or that can never be paid for, a tactic that names what its character lacks, healing aimed at enemies, an
 * element that nothing has or that the damage leaves out, a priority outside planned rounds, a chance written in percent.
 * @throws {@link BattleError} as `new Battle` does.
 */
export function warningsAbout(setup: BattleSetup): string[] {
  const { settings, combatants, arrivals } = startingRecord(setup, luckFrom(""));
  const later = [...arrivals, ...combatants.flatMap(summonsOf)].map((member, index) => ({
    name: ` ${index}`,
    side: member.side,
    character: characterOf(settings.content, member),
  }));
  const members = [...combatants, ...later].map(({ name, side, character }) => ({
    name,
    side,
    character,
    isGuarding: false,
  }));
  const party = members.map(({ character }) => character);
  const scene = new Scene(members, new SeededLuck({ seed: "", draws: 0 }));
  const inUse = [...party.flatMap((one) => one.abilities), ...settings.consumables.values()];
  const game = surveyOf(party, inUse, settings.content);
  try {
    const warnings = scene.run(() => [
      ...[...scene.seats.values()].flatMap((seat) => [
        ...aboutClass(seat, settings, game),
        ...aboutCosts(seat, settings),
      ]),
      ...inUse.flatMap((ability) => [...aboutAbility(ability, settings, game)]),
      ...aboutRules(scene.heroes.seats[0], scene.foes.seats[0], settings, game),
    ]);
    return [...new Set(warnings)];
  } finally {
    scene.close();
  }
}

/** Those whom its abilities and its class's triggers summon, at their first level if that is worked out in play. */
function summonsOf({ character, side }: Combatant): (EncounterMember & { side: Side })[] {
  const abilities = character.abilities.map((one) => traitsOf(one));
  const steps = [...abilities, ...(traitsOf(character).triggers ?? [])].flatMap(({ steps = [] }) => steps);
  return [...abilities, ...steps].flatMap(({ summon }) => {
    const { class: title, level } = typeof summon === "object" ? summon : { class: summon, level: 1 };
    return title === undefined ? [] : { class: title, level: typeof level === "number" ? level : 1, side };
  });
}

/** 0 for a formula that has no value before the battle, such as one that divides by the round. */
function estimate(seat: Seat, amount: DynamicAmount, what: string, target = seat): number {
  try {
    return seat.workOut(amount, what, undefined, target);
  } catch (error) {
    if ((error as RpgError).code === "not-finite") return 0;
    throw error;
  }
}

/** What the whole game has, whether or not it is in this battle. */
interface Survey {
  /** Those that some blow has, and those that someone has a rate for. */
  readonly struck: ReadonlySet<string | undefined>;
  readonly rated: ReadonlySet<string | undefined>;
  readonly ofAttacks: readonly string[];
  /** The names of abilities that an item or an effect grants, and of what one forces. */
  readonly granted: ReadonlySet<string>;
  readonly forced: ReadonlySet<string>;
}

function surveyOf(party: readonly Character[], inUse: readonly Ability[], content: ContentOptions): Survey {
  const abilities = [...inUse, ...Object.values(content.abilities ?? {})].map((one) => traitsOf(one));
  const classes = [
    ...party,
    ...Object.values(content.classes ?? {}).map(({ prototype }) => prototype as Character),
  ];
  const items = [...party.flatMap(({ equipment }) => equipment), ...Object.values(content.items ?? {})];
  const effects = [...inUse.flatMap((one) => one.effects), ...Object.values(content.effects ?? {})];
  const traits: Traits[] = [
    ...classes.map((one) => traitsOf(one)),
    ...items.map((one) => traitsOf(one)),
    ...effects.map((one) => traitsOf(one)),
  ];
  const steps = [...abilities, ...traits.flatMap(({ triggers = [] }) => triggers)].flatMap(
    ({ steps = [] }) => steps,
  );
  const ofAttacks = traits.flatMap(({ attackElement }) => attackElement ?? []);
  return {
    struck: new Set([...ofAttacks, ...[...abilities, ...steps].map(({ element }) => element)]),
    rated: new Set(traits.flatMap(({ elements = {} }) => Object.keys(elements))),
    ofAttacks,
    granted: new Set(
      traits.flatMap(({ abilities = [] }) => abilities.map((one) => valueOfLater(one, "an Ability").name)),
    ),
    forced: new Set(traits.flatMap(({ forces = [] }) => forces.map(({ use }) => use))),
  };
}

function* aboutClass(
  { combatant: { character } }: Seat,
  { consumables }: Settings,
  game: Survey,
): Generator<string> {
  const { tactics, elements } = traitsOf(character);
  const title = character.classTitle();
  const known = character.abilities.map(({ name }) => name);
  for (const { use } of tactics) {
    if (![...TACTIC_WORDS, ...known].includes(use) && !consumables.has(use) && !game.granted.has(use))
      yield `${title} has a tactic for ${use}, which it has not learned at level ${character.level}.`;
  }
  const isUsed = (name: string) =>
    !TACTIC_WORDS.includes(name) && (tactics.some(({ use }) => use === name) || game.forced.has(name));
  const unused = [...new Set(known)].filter((name) => !isUsed(name));
  if (unused.length > 0)
    yield `${title} has no tactic for ${listed(unused)}, so left to itself it never uses ${unused.length > 1 ? "them" : "that ability"}.`;
  const rates = [elements, ...character.equipment.map((item) => traitsOf(item).elements ?? {})];
  for (const element of rates.flatMap(Object.keys))
    if (!game.struck.has(element))
      yield `${title} has a rate for the element ${quote(element)}, which no ability has.`;
}

function* aboutCosts(seat: Seat, { consumables, content }: Settings): Generator<string> {
  const { character } = seat.combatant;
  const { stats } = characterSheet(character);
  for (const ability of character.abilities) {
    const { mana = 0, ...others } = traitsOf(ability).cost ?? {};
    const priceOf = (cost: DynamicAmount) => estimate(seat, cost, `The cost of ${ability.name}`);
    const prices = [
      ["mana", ability.manaCost + priceOf(mana)] as const,
      ...Object.entries(others).map(([name, cost]) => [name, priceOf(cost)] as const),
    ];
    for (const [name, price] of prices) {
      if (
        !["health", "mana", ...Object.keys({ ...stats, ...content.stats }), ...consumables.keys()].includes(
          name,
        )
      )
        yield `${ability.name} costs ${quote(name)}, which is no resource and no consumable.`;
      const max = stats[maxStatOf(name) as Stat]?.value ?? Infinity;
      if (name === "health" ? price >= max : Math.floor(price) > max)
        yield `${ability.name} costs ${price} ${name}, and ${character.classTitle()} has ${max} at most at level ${character.level}.`;
    }
  }
}

function* aboutAbility(
  ability: Ability,
  { rules, turnOrder }: Settings,
  { rated }: Survey,
): Generator<string> {
  const { name, damage, heal, revives } = ability;
  const traits = traitsOf(ability);
  const steps: Step[] = [
    { ...traits, power: damage ?? ability.power, heal, revives },
    ...(traits.steps ?? []),
  ];
  const isAtEnemy = ({ to = "target" }: Step) => /enem/i.test(to === "target" ? traits.target : to);
  const heals = (step: Step) => (step.heal ?? step.gain?.health) !== undefined || step.revives;
  if (steps.some((step) => heals(step) && isAtEnemy(step) && step.power === undefined))
    yield `${name} heals, and is aimed at enemies. Give it a "target", such as "ally", or give its step a "to".`;
  for (const step of steps) {
    const { element = traits.element, power } = step;
    if (
      power !== undefined &&
      rated.has(element) &&
      lacksRate(step.rules?.damage ?? traits.rules.damage ?? rules.damage)
    )
      yield `The rule "damage" for ${name} does not read rate, so its element ${quote(element)} changes nothing.`;
  }
  if (traits.priority && turnOrder !== "planned")
    yield `${name} has a priority, which counts only with "turnOrder": "planned".`;
}

const lacksRate = (rule: Rule | undefined) =>
  rule && variablesOf(rule)?.some((name) => name === "rate" || name.startsWith("is.")) === false;

function* aboutRules(
  hero: Seat,
  foe: Seat,
  { rules }: Settings,
  { ofAttacks, rated }: Survey,
): Generator<string> {
  for (const rule of ["hit", "critical", "flee"] as const) {
    const chance = estimate(hero, rules[rule] ?? 0, `The result of the rule "${rule}"`, foe);
    if (chance >= LOOKS_LIKE_PERCENT)
      yield `The rule "${rule}" gives ${chance}, where a chance goes from 0 to 1. If that is in percent, divide it by 100.`;
  }
  const element = ofAttacks.find((one) => rated.has(one));
  if (element && lacksRate(rules.damage))
    yield `The rule "damage" does not read rate, so an attack's element ${quote(element)} changes nothing.`;
}
