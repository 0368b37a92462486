import { type Contest, type Dice, dice, histogram } from "@arena/dice";
import { type Attempt, attempt } from "../../attempt.js";
import type { View } from "../input.js";

/** Enough for each total of a d100 to have its own. */
const MAX_SPANS = 120;

/** The rolls to compare, and a total to ask about. */
export interface Question {
  readonly texts: readonly string[];
  readonly target: number | undefined;
}

/** The three chances of a total, or of a span of totals. */
type Chances = Readonly<Record<View, number>>;

/** What the page shows of one roll. */
interface Summary extends Pick<Dice, "mean" | "deviation" | "min" | "max"> {
  /** Its place among the question's texts. */
  readonly index: number;
  readonly text: string;
  readonly atTarget: Chances | undefined;
  /** `undefined` for the first itself. */
  readonly againstFirst: Contest | undefined;
  /** For each of the comparison's spans. */
  readonly chances: readonly Chances[];
}

/** The chances of those texts that are dice. */
export interface Comparison {
  readonly target: number | undefined;
  readonly spans: readonly { readonly from: number; readonly to: number }[];
  /** Whether the rarest totals, at either end, are in no span. */
  readonly isTrimmed: boolean;
  readonly rolls: readonly Summary[];
  /** Dice whose chances are too much work. */
  readonly refusals: readonly { readonly index: number; readonly message: string }[];
}

/** Those of the last question, with their chances: an edit changes one roll at most. */
let known = new Map<string, Attempt<Dice> | undefined>();

/** May take a second or two for each new roll. A text that is no dice is passed over. */
export function compare({ texts, target }: Question): Comparison {
  known = new Map(texts.map((text) => [text, known.get(text) ?? withChances(text)]));
  const entries = texts.map((text, index) => ({ text, index, read: known.get(text) }));
  const usable = entries.flatMap(({ read, text, index }) =>
    read?.value ? { roll: read.value, text, index } : [],
  );
  const rolls = usable.map(({ roll }) => roll);
  const bars = rolls.length > 0 ? histogram(rolls, { bars: MAX_SPANS }) : [];
  return {
    target,
    spans: bars.map(({ from, to }) => ({ from, to })),
    isTrimmed: rolls.some(({ min, max }) => min < bars[0].from || max > bars[bars.length - 1].to),
    rolls: usable.map(({ roll, text, index }, place) => ({
      index,
      text,
      ...statisticsOf(roll),
      atTarget: target === undefined ? undefined : chancesOf(roll, target, target, roll.chanceOf(target)),
      againstFirst: place === 0 ? undefined : roll.against(usable[0].roll),
      chances: bars.map(({ from, to, chances }) => chancesOf(roll, from, to, chances[place])),
    })),
    refusals: entries.flatMap(({ read, index }) => (read?.problem ? { index, message: read.problem } : [])),
  };
}

function withChances(text: string): Attempt<Dice> | undefined {
  const { value: roll } = attempt(() => dice(text));
  if (!roll) return undefined;
  const { problem } = attempt(() => statisticsOf(roll));
  return problem === undefined ? { value: roll } : { problem };
}

const statisticsOf = ({ mean, deviation, min, max }: Dice) => ({ mean, deviation, min, max });

function chancesOf(roll: Dice, from: number, to: number, exactly: number): Chances {
  return { exactly, atLeast: roll.atLeast(from), atMost: roll.atMost(to) };
}
