import { type Fighter, type FightLanguage, parseFighter, warningsAbout } from "@arena/core";
import type { Values } from "../../command.js";
import { InputError, UsageError } from "../../errors.js";
import { printable, warn } from "../../io/output.js";
import { nameOf } from "../../io/read-text.js";
import { defaultFighters } from "./default-fighters.js";
import { loadRoster, ROSTER_OPTIONS } from "./roster.js";

const NAMES_SHOWN = 12;

/** The arguments, options and help that every command on two fighters shares. */
export const FIGHTER_ARGS = ["[FIGHTER1]", "[FIGHTER2]"];

export const FIGHTER_OPTIONS = {
  roster: { value: "FILE", help: "A CSV file whose fighters can be given by name" },
  ...ROSTER_OPTIONS,
  starter: { choices: ["coin", "fighter1", "fighter2"], help: "Who strikes first (default: coin)" },
} as const;

export const FIGHTER_HELP = `A fighter is NAME,HP,DAMAGE or a name from the roster; without any, Aragorn meets Ograukh.
DAMAGE is a number, a range (6..18), any dice (2d6+3, 1d8!), a table ({0:1, 10:3}) or a stat block's
"6 (1d8 + 2) piercing". After it may come weapon=NAME, armour=2 (taken off each hit), miss=10%, crit=5%,
multiplier=1.5 and feminine. Put each fighter in quotes: PowerShell takes bare commas for a list.

For the d20 attack, add hit=+7, ac=15, attacks=2, advantage or disadvantage. A blow lands if d20 + hit
reaches the defender's ac. A 1 always misses; a 20 always hits, and rolls the damage dice twice.`;

/**
 * The two fighters that the arguments write out or name. `language` is that of the default weapons' names.
 */
export async function chooseFighters(
  args: readonly string[],
  flags: Values<typeof FIGHTER_OPTIONS>,
  language: FightLanguage = "en",
): Promise<[Fighter, Fighter]> {
  const pair = await findPair(args, flags, language);
  warn(warningsAbout(pair));
  return pair;
}

async function findPair(
  args: readonly string[],
  flags: Values<typeof FIGHTER_OPTIONS>,
  language: FightLanguage,
): Promise<[Fighter, Fighter]> {
  const { roster: path } = flags;
  if (path === undefined && flags.column.length > 0) throw new UsageError("--column needs a --roster.");
  if (args.length === 1)
    throw new UsageError(`A duel takes two fighters, but only "${printable(args[0])}" is given.`);
  // A bad row matters only if it may be one of the two.
  const { fighters, badRows } =
    path === undefined
      ? { fighters: defaultFighters(language), badRows: [] }
      : await loadRoster(path, flags, args.length > 0);
  if (args.length === 0) {
    if (fighters.length === 2) return [fighters[0], fighters[1]];
    throw new UsageError(`Name two fighters of the roster: ${namesOf(fighters)}.`);
  }

  const choose = (text: string) => {
    const found = allNamed([...badRows, ...fighters], text);
    const [first] = found;
    if (first && "line" in first) throw new InputError(printable(`${nameOf(path ?? "")}: ${first.message}`));
    if (found.length === 1) return first.clone();
    if (text.includes(",")) return parseFighter(text);
    const advice =
      path === undefined
        ? "Write one as NAME,HP,DAMAGE, or give a --roster"
        : `${nameOf(path)} has ${namesOf(fighters)}`;
    throw new InputError(printable(`No fighter is named "${text}". ${advice}.`));
  };
  return [choose(args[0]), choose(args[1])];
}

/** Those with exactly this name; failing that, with it in any letter case; failing that, without its accents. */
export function allNamed<Named extends { name: string }>(list: readonly Named[], name: string): Named[] {
  for (const sensitivity of ["variant", "accent", "base"] as const) {
    const { compare } = new Intl.Collator("en", { sensitivity });
    const found = list.filter((each) => compare(each.name, name.trim()) === 0);
    if (found.length > 0) return found;
  }
  return [];
}

function namesOf(fighters: readonly Fighter[]): string {
  const names = fighters.slice(0, NAMES_SHOWN).map(({ name }) => printable(name));
  const more = fighters.length - names.length;
  return names.join(", ") + (more > 0 ? ` and ${more} more` : "");
}
