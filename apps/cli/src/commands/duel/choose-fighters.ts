import { type Fighter, type FightLanguage, parseFighter } from "@arena/core";
import { InputError, UsageError } from "../../errors.js";
import { printable } from "../../io/output.js";
import { nameOf } from "../../io/read-text.js";
import { defaultFighters } from "./default-fighters.js";

/** The arguments, options and help that every command on two fighters shares. */
export const FIGHTER_ARGS = ["[FIGHTER1]", "[FIGHTER2]"];

export const FIGHTER_OPTIONS = {
  roster: { value: "FILE", help: "A CSV file whose fighters can be given by name" },
  starter: { choices: ["coin", "fighter1", "fighter2"], help: "Who strikes first (default: coin)" },
} as const;

export const FIGHTER_HELP = `A fighter is NAME,HP,DAMAGE or a name from the roster; without any, Aragorn meets Ograukh.
DAMAGE is a number, a range (6..18), dice (2d6+3) or a table ({0:1, 10:3}). After it may come
weapon=NAME, armour=2, miss=10%, crit=5%, multiplier=1.5 and feminine. Put each fighter in quotes:
PowerShell takes bare commas for a list.`;

const NAMES_SHOWN = 12;

/**
 * The two fighters that the arguments write out or name. `language` is that of the default weapons' names.
 */
export async function chooseFighters(
  args: readonly string[],
  rosterPath: string | undefined,
  language: FightLanguage = "en",
): Promise<[Fighter, Fighter]> {
  if (args.length === 0 && rosterPath === undefined) return defaultFighters(language);
  if (args.length === 1)
    throw new UsageError(`A duel takes two fighters, but only "${printable(args[0])}" is given.`);
  // The CSV reader loads only when there is a roster.
  const known =
    rosterPath === undefined
      ? defaultFighters(language)
      : await (await import("./roster.js")).loadRoster(rosterPath);
  if (args.length === 0) {
    if (known.length === 2) return [known[0], known[1]];
    throw new UsageError(`Name two fighters of the roster: ${namesOf(known)}.`);
  }

  const choose = (text: string) => {
    const fighter = findByName(known, text);
    if (fighter) return fighter.clone();
    if (text.includes(",")) return parseFighter(text);
    const advice =
      rosterPath === undefined
        ? "Write one as NAME,HP,DAMAGE, or give a --roster"
        : `${nameOf(rosterPath)} has ${namesOf(known)}`;
    throw new InputError(printable(`No fighter is named "${text}". ${advice}.`));
  };
  return [choose(args[0]), choose(args[1])];
}

/** Goes by the name in any letter case; failing that, without its accents, if that leaves no doubt. */
export function findByName(fighters: readonly Fighter[], name: string): Fighter | undefined {
  for (const sensitivity of ["variant", "accent", "base"] as const) {
    const { compare } = new Intl.Collator("en", { sensitivity });
    const found = fighters.filter((fighter) => compare(fighter.name, name.trim()) === 0);
    if (found.length === 1) return found[0];
  }
  return undefined;
}

function namesOf(fighters: readonly Fighter[]): string {
  const names = fighters.slice(0, NAMES_SHOWN).map(({ name }) => printable(name));
  const more = fighters.length - names.length;
  return names.join(", ") + (more > 0 ? ` and ${more} more` : "");
}
