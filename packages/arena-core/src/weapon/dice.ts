// The bridge to `@arena/dice`: its totals rounded down, and its errors as this package's.
import { type DiceChances, DiceError, diceChances } from "@arena/dice";
import { ArenaError } from "../arena-error.js";
import { grouped, refuseOverLimit, show } from "../checks.js";
import { type Damage, MAX_DAMAGE } from "./damage.js";
import { type Run, single } from "./run.js";

/** One die is a range of totals, which needs no list of chances however wide it is. */
const ONE_DIE = /^-?1d\d+(?:[+-]\d+)?$/;
/** Dice with totals further apart may be too much work, so they are worked out, or refused, when they are read. */
const WIDE_SPREAD = 20_000;
/** Keeps a mean of 7 that was computed as 6.999… from being rounded down to 6. */
const MEAN_ROUNDING = 1e-9;

/** `diceChances` for what is typed, and `loadDice` for what was stored and can no longer be corrected. */
export type DiceReader = (text: string) => DiceChances;

/** Any dice, rounded down. */
export function diceDamage(text: string, read: DiceReader = diceChances): Damage {
  return asArena(text, () => {
    const rolled = read(text);
    if (Number.isNaN(Number(rolled.notation))) return damageOfDice(rolled);
    throw new ArenaError("bad-damage", `Cannot read the damage ${show(text)}: there is no die in it.`);
  });
}

/** The mean of dice, rounded down, as a stat block gives it. */
export function averageOf(text: string): number {
  return asArena(text, () => Math.floor(diceChances(text).mean + MEAN_ROUNDING));
}

function damageOfDice(rolled: DiceChances): Damage {
  const { notation: text, min, max } = rolled;
  const isOneDie = ONE_DIE.test(text);
  // Explosions have no end, so theirs is where the list of chances stops.
  const listed = isOneDie || max - min <= WIDE_SPREAD ? [] : rolled.chances();
  const lowest = Math.floor(Number.isFinite(min) ? min : listed[0].total);
  const highest = Math.floor(Number.isFinite(max) ? max : listed[listed.length - 1].total);
  if (Math.max(highest, -lowest) > MAX_DAMAGE) {
    const limit = grouped(MAX_DAMAGE);
    refuseOverLimit(
      `${show(text)} is too large: every total must be from -${limit} to ${limit}.`,
      MAX_DAMAGE,
    );
  }
  return {
    text,
    lowest,
    highest,
    runs: () =>
      isOneDie
        ? [{ first: lowest, step: 1, count: highest - lowest + 1, chance: 1 }]
        : asArena(text, () => runsOf(rolled, lowest, highest)),
    plus: (bonus) => diceDamage(`(${text})+${bonus}`),
    withDiceTwice: () => asArena(text, () => damageOfDice(rolled.critical())),
  };
}

/** The two ends are listed even if their chances are too small for floating point: they decide what is certain. */
function runsOf(rolled: DiceChances, lowest: number, highest: number): Run[] {
  const chances = new Map([[lowest, 0]]);
  for (const { total, chance } of [...rolled.chances(), { total: highest, chance: 0 }]) {
    const damage = Math.floor(total);
    chances.set(damage, (chances.get(damage) ?? 0) + chance);
  }
  return Array.from(chances, ([damage, chance]) => single(damage, chance));
}

function asArena<Result>(text: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    if (!(cause instanceof DiceError)) throw cause;
    const { code, message, limit } = cause;
    if (code !== "limit-exceeded") throw new ArenaError("bad-damage", message, { cause });
    throw new ArenaError(code, `${show(text)} is too large. ${message}`, { cause, limit });
  }
}
