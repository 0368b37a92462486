import { type AttackRoll, FACES } from "./attack-roll.js";
import { refuse, requireChoice, requireFields } from "./checks.js";
import type { FightEvent } from "./events.js";

/** French or English. */
export type FightLanguage = "fr" | "en";

/** How to tell an event. */
export interface DescribeEventOptions {
  /** `fr` by default. */
  readonly language?: FightLanguage | undefined;
}

type Phrases = { readonly [Event in FightEvent as Event["type"]]: (event: Event) => string };

/** French takes the singular for 0 as well as for 1. */
const pointsFr = (count: number) => `${count} ${count < 2 ? "point" : "points"}`;
const pointsEn = (count: number) => (count === 1 ? "point" : "points");
const using = (word: string, weapon: string) => (weapon === "" ? "" : ` ${word} ${weapon}`);

const D20_FR = { normal: "d20", advantage: "d20 avec avantage", disadvantage: "d20 avec désavantage" };
const D20_EN = { normal: "d20", advantage: "d20 with advantage", disadvantage: "d20 with disadvantage" };
const isNatural = ({ face }: AttackRoll) => face === 1 || face === FACES;
const sumOf = ({ face, bonus }: AttackRoll) =>
  `${face} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)} = ${face + bonus}`;
const rollFr = (roll?: AttackRoll) =>
  roll &&
  `${D20_FR[roll.mode]}: ${isNatural(roll) ? `${roll.face} naturel` : `${sumOf(roll)} contre CA ${roll.ac}`}`;
const rollEn = (roll?: AttackRoll) =>
  roll &&
  `${D20_EN[roll.mode]}: ${isNatural(roll) ? `natural ${roll.face}` : `${sumOf(roll)} against AC ${roll.ac}`}`;

/** The remarks that apply, in brackets. */
function aside(...remarks: (string | false | undefined)[]): string {
  return remarks.some(Boolean) ? ` (${remarks.filter(Boolean).join("; ")})` : "";
}

const FRENCH: Phrases = {
  start: ({ fighter1, fighter2 }) => `Un combat s'engage entre ${fighter1.name} et ${fighter2.name}.`,
  initiative: ({ attacker }) => `${attacker} prend l'initiative et frappe en premier.`,
  miss: ({ attacker, defender, weapon, attackRoll }) =>
    `${attacker} attaque ${defender}${using("avec", weapon)}, mais manque son coup${aside(rollFr(attackRoll))}.`,
  hit({ attacker, defender, weapon, critical, damage, absorbed, attackRoll }) {
    const verb = critical ? "porte un coup critique et inflige" : "inflige";
    const remarks = aside(rollFr(attackRoll), absorbed > 0 && `l'armure absorbe ${pointsFr(absorbed)}`);
    return `${attacker} ${verb} ${pointsFr(damage)} de dégâts à ${defender}${using("avec", weapon)}${remarks}.`;
  },
  victory({ winner, loser, hitPointsLeft, loserIsFeminine }) {
    const fate = `${loser} est ${loserIsFeminine ? "morte" : "mort"}`;
    return `${winner} gagne le combat: il lui reste ${pointsFr(hitPointsLeft)} de vie alors que ${fate}.`;
  },
};

const ENGLISH: Phrases = {
  start: ({ fighter1, fighter2 }) => `A fight begins between ${fighter1.name} and ${fighter2.name}.`,
  initiative: ({ attacker }) => `${attacker} takes the initiative and strikes first.`,
  miss: ({ attacker, defender, weapon, attackRoll }) =>
    `${attacker} attacks ${defender}${using("with", weapon)}, but misses${aside(rollEn(attackRoll))}.`,
  hit({ attacker, defender, weapon, critical, damage, absorbed, attackRoll }) {
    const verb = critical ? "lands a critical hit and deals" : "deals";
    const remarks = aside(rollEn(attackRoll), absorbed > 0 && `armour absorbs ${absorbed}`);
    const wound = `${damage} ${pointsEn(damage)} of damage`;
    return `${attacker} ${verb} ${wound} to ${defender}${using("with", weapon)}${remarks}.`;
  },
  victory: ({ winner, loser, hitPointsLeft: left }) =>
    `${winner} wins the fight with ${left} hit ${pointsEn(left)} left, and ${loser} is dead.`,
};

/** What the sentence of each event cannot do without: its names, then its numbers. */
const NEEDS = {
  start: [["fighter1", "fighter2"], []],
  initiative: [["attacker"], []],
  miss: [["attacker", "defender", "weapon"], []],
  hit: [
    ["attacker", "defender", "weapon"],
    ["damage", "absorbed"],
  ],
  victory: [["winner", "loser"], ["hitPointsLeft"]],
};

/**
 * Tells an event in one sentence, in French unless asked otherwise. Names are not translated.
 * @throws {@link ArenaError} `invalid-argument`.
 */
export function describeEvent(event: FightEvent, options?: DescribeEventOptions): string;
export function describeEvent(event: FightEvent, options: unknown = {}, list?: unknown): string {
  // `events.map(describeEvent)` passes an index and the list.
  const { language = "fr" } = Array.isArray(list) ? {} : requireFields(options, "The options", ["language"]);
  const phrases = requireChoice(language, "The language", ["fr", "en"]) === "fr" ? FRENCH : ENGLISH;
  if (!isEvent(event)) refuse("The event", "an event from a Referee or from loadReplay", event);
  return (phrases[event.type] as (event: FightEvent) => string)(event);
}

function isEvent(event: FightEvent): boolean {
  if (typeof event?.type !== "string" || !Object.hasOwn(NEEDS, event.type)) return false;
  const [names, numbers] = NEEDS[event.type];
  const nameAt = (key: string) =>
    event.type === "start" ? Reflect.get(event, key)?.name : Reflect.get(event, key);
  return (
    names.every((key) => typeof nameAt(key) === "string") &&
    numbers.every((key) => typeof Reflect.get(event, key) === "number")
  );
}
