// What a person sees before choosing.
import {
  type Battle,
  type Choice,
  type Combatant,
  describeChoice,
  describePreview,
  previewChoice,
} from "@rpg/battle";
import { statOf, traitsOf } from "@rpg/characters";
import { aligned, COLUMNS, flowed, widthOf } from "../../io/layout.js";
import { printable } from "../../io/output.js";

const BAR = 10;
const ROWS = 24;
/** The most for a side or for the menu, where room is at its shortest. */
const BRIEF_LINES = 2;

/** A choice, with its number in the menu. */
interface Entry {
  readonly number: number;
  readonly choice: Choice;
}

/**
 * The standings and the menu, in the fullest form that leaves `news` on the screen. Without any, in full. The shorter
 * forms keep the numbers of the full one. `resources` are the game's own.
 */
export function screenOf(
  battle: Battle,
  resources: readonly string[],
  news?: readonly string[],
  { rows, columns }: { rows: number; columns: number } = process.stderr,
): string {
  const width = columns || COLUMNS;
  const actions = actionsOf(battle);
  const prompt = `${printable(battle.actor?.name ?? "")} to choose: a number, menu, hint, help or quit.`;
  // Each is made only if the one before is too long, since a forecast takes time.
  const forms = [
    () => [standingsOf(battle, resources), "", menuOf(battle, actions.flat())],
    () => [standingsOf(battle, resources), "", menuByAction(battle, actions, width)],
    () => [briefStandings(battle, width), menuByAction(battle, actions, width)],
    () => [briefStandings(battle, width), briefMenu(actions, width)],
  ];
  // One row is for what is typed.
  const room = news ? (rows || ROWS) - heightOf(news.join("\n"), width) - 1 : Infinity;
  let screen = "";
  for (const form of forms.slice(actions.flat().length > room ? 1 : 0)) {
    screen = ["", ...form(), prompt].join("\n");
    if (heightOf(screen, width) <= room) break;
  }
  return screen;
}

/** The part of the full menu for the one action whose name starts with `text`, if that has several targets. */
export function targetsOf(battle: Battle, text: string): string | undefined {
  const folded = (name: string) => name.normalize().trim().toLowerCase();
  const fitting = actionsOf(battle).filter(([{ choice }]) => folded(nameOf(choice)).startsWith(folded(text)));
  return fitting.length === 1 && fitting[0].length > 1 ? menuOf(battle, fitting[0]) : undefined;
}

function heightOf(text: string, width: number): number {
  return text.split("\n").reduce((sum, line) => sum + (Math.ceil(widthOf(line) / width) || 1), 0);
}

function standingsOf({ combatants, actor }: Battle, resources: readonly string[]): string {
  const rows = combatants.map((one) => {
    const { health, maxHealth, mana, abilities } = one.character;
    const gauges = resources.flatMap((name) => {
      const amount = statOf(one.character, name);
      return amount > 0 ? `${amount} ${name}` : [];
    });
    return [
      one === actor ? ">" : "",
      one.name,
      `[${"#".repeat(Math.ceil((BAR * health) / maxHealth)).padEnd(BAR, ".")}]`,
      healthOf(one),
      abilities.length > 0 ? `${mana} mana` : "",
      [...gauges, ...statesOf(one)].join(", "),
    ];
  });
  return aligned(rows, [0, 1, 5]);
}

const healthOf = ({ character }: Combatant) =>
  `${Math.ceil(character.health)}/${Math.ceil(character.maxHealth)}`;

function statesOf({ character, isGuarding }: Combatant): string[] {
  if (character.health === 0) return ["defeated"];
  return [...new Set(character.effects.map(({ name }) => name)), ...(isGuarding ? ["guarding"] : [])];
}

function briefStandings({ combatants }: Battle, width: number): string {
  const sides = ["heroes", "foes"].map((side) =>
    combatants
      .filter((one) => one.side === side)
      .map((one) => [one.name, healthOf(one), ...statesOf(one)].join(" ")),
  );
  return sides.map((side) => cutTo(BRIEF_LINES, side, width)).join("\n");
}

/** The legal choices, by what they do. */
function actionsOf(battle: Battle): Entry[][] {
  const actions = new Map<string, Entry[]>();
  for (const [index, choice] of battle.choices().entries()) {
    const key = `${choice.type} ${nameOf(choice)}`;
    actions.set(key, [...(actions.get(key) ?? []), { number: index + 1, choice }]);
  }
  return [...actions.values()];
}

function nameOf(choice: Choice): string {
  if (choice.type === "ability") return choice.ability;
  if (choice.type === "item") return choice.item;
  return choice.type === "attack" ? "Attack" : describeChoice(choice);
}

const numbersOf = ([{ number }, ...others]: readonly Entry[]) =>
  others.length > 0 ? `${number}-${number + others.length}.` : `${number}.`;

function menuOf(battle: Battle, entries: readonly Entry[]): string {
  const rows = entries.map(({ number, choice }) => [
    `${number}.`,
    describeChoice(choice),
    costOf(battle, choice),
    forecastOf(battle, choice),
  ]);
  return aligned(rows, [1, 2, 3]);
}

/** An action with several targets lists them in the order of its numbers, in place of its forecasts. */
function menuByAction(battle: Battle, actions: readonly Entry[][], width: number): string {
  const rows = actions.map((entries) => {
    const [{ choice }] = entries;
    const targets = entries.map((entry) => ("target" in entry.choice ? entry.choice.target : ""));
    return entries.length > 1
      ? [numbersOf(entries), nameOf(choice), costOf(battle, choice), targets.join(", ")]
      : [numbersOf(entries), describeChoice(choice), costOf(battle, choice), forecastOf(battle, choice)];
  });
  const lines = aligned(rows, [1, 2, 3]).split("\n");
  return lines.map((line) => cutTo(1, [line], width)).join("\n");
}

function briefMenu(actions: readonly Entry[][], width: number): string {
  return cutTo(
    BRIEF_LINES,
    actions.map((entries) => `${numbersOf(entries)} ${nameOf(entries[0].choice)}`),
    width,
  );
}

/** A list in so many lines at most. An ellipsis tells that there is more. */
function cutTo(count: number, list: readonly string[], width: number): string {
  const whole = flowed(list.join(", "), width);
  return whole.length <= count
    ? whole.join("\n")
    : `${flowed(list.join(", "), width - 4)
        .slice(0, count)
        .join("\n")} ...`;
}

function costOf(battle: Battle, choice: Choice): string {
  if (choice.type === "item") return `${battle.bag(battle.actor?.side)[choice.item]} left`;
  const ability =
    choice.type === "ability" &&
    battle.actor?.character.abilities.find(({ name }) => name === choice.ability);
  if (!ability) return "";
  const others = Object.entries(traitsOf(ability).cost ?? {}).map(
    ([name, amount]) => `${typeof amount === "number" ? amount : "some"} ${name}`,
  );
  return [...(ability.manaCost > 0 ? [`${ability.manaCost} mana`] : []), ...others].join(", ");
}

function forecastOf(battle: Battle, choice: Choice): string {
  try {
    return describePreview(previewChoice(battle, choice));
  } catch (error) {
    // Neither dice too many to go through nor one choice's faulty formula is a reason not to play.
    const { code } = error as { code?: string };
    if (code === "limit-exceeded") return "";
    if (code === "not-finite") return "its formula can fail";
    throw error;
  }
}
