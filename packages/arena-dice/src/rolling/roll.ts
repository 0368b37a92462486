import type { Expression } from "../expression.js";
import { type Display, matches } from "../modifiers.js";
import { format, type Style } from "../notation/format.js";
import { keyOf, type Value } from "../rules/values.js";

/** One throw of one die. */
export interface Face {
  /** Of its die: a number, or for Fate dice, what follows the `d`. */
  readonly sides: number | "F" | "F.1";
  /** What it showed. For a face of your own or a card, that is its place in your list, from 1. */
  readonly rolled: number;
  /** What it is worth after `min`, `max` and penetration. */
  readonly value: number;
  /** Only for a face of your own or a card: that face or card. */
  readonly shows?: Value;
  /** It brought an extra throw. */
  readonly exploded: boolean;
  /** It was thrown again, and does not count. */
  readonly rerolled: boolean;
  /** It was not kept, alone or with its member of a group, and does not count. */
  readonly dropped: boolean;
  /** Its die counted as a success. The faces of a compounded die are one success between them. */
  readonly success: boolean;
  /** Its die counted as a failure. */
  readonly failure: boolean;
}

export type Writable<Value> = { -readonly [Key in keyof Value]: Value[Key] };

/** A die, with several faces if it compounded, or a member of a group: what is kept or dropped as one. */
export interface Candidate {
  value: number;
  readonly faces: Writable<Face>[];
  rerolled: boolean;
  dropped: boolean;
  /** 1 for a success, -1 for a failure, and otherwise 0. */
  score: number;
}

/** What fell in a roll. Each list is in the order in which its entries were finished. */
export class RollLog {
  readonly faces: Writable<Face>[] = [];
  /** Those of each set of dice and of each group. */
  readonly candidates: (readonly Candidate[])[] = [];
  /** The printed roll, piece by piece. An expression stands for its dice as they fell. */
  readonly pieces: (string | Expression)[] = [];

  addDice(dice: readonly Candidate[]): void {
    this.candidates.push(dice);
    for (const { faces } of dice) for (const face of faces) this.faces.push(face);
  }
}

/** Dice as they fell. Frozen. */
export class Roll<Total = number> {
  /** The `notation` of the dice that were rolled. */
  readonly notation: string;
  /** What the roll comes to. */
  readonly total: Total;
  /** Every throw, from left to right. An extra throw comes right after the face that brought it. */
  readonly faces: readonly Face[];
  readonly #log: RollLog;

  /** @internal */
  constructor(notation: string, total: Total, log: RollLog) {
    this.notation = notation;
    this.total = total;
    for (const face of log.faces) Object.freeze(face);
    this.faces = Object.freeze(log.faces);
    this.#log = log;
    Object.freeze(this);
  }

  /**
   * As players write it: `4d6kh3: [5, 1d, 6, 3] = 14`. A face is marked `d` if it was dropped, `r` rerolled, `!` exploded,
   * `^` raised by `min`, and `v` lowered by `max` or by penetration. `*` is a success and `_` a failure; `**` and `__` are
   * the critical ones of `cs` and `cf`.
   */
  toString(): string {
    const style = showing(this.#log);
    const pieces = this.#log.pieces.map((piece) =>
      typeof piece === "string" ? piece : format(piece, style),
    );
    return `${this.notation}: ${pieces.join("")} = ${keyOf(this.total)}`;
  }
}

/** Goes through the expression in the order in which it was rolled, so it meets the log's entries in turn. */
function showing({ candidates }: RollLog): Style {
  let nextCandidates = 0;
  const show = (expression: Expression) => format(expression, style);
  const style: Style = {
    pool({ sets }) {
      const shown = sets.map(({ count, die, display }) => {
        const rolledCount = count.kind === "constant" ? "" : `(${show(count)})d${die.sides}`;
        return `${rolledCount}[${showDice(candidates[nextCandidates++], display)}]`;
      });
      return shown.length === 1 ? shown[0] : `{${shown.join("+")}}`;
    },
    group({ members }) {
      const shown = members.map(show);
      const marked = candidates[nextCandidates++].map((member, index) =>
        marksOf(member) ? `(${shown[index]})${marksOf(member)}` : shown[index],
      );
      return `{${marked.join(", ")}}`;
    },
  };
  return style;
}

function showDice(dice: readonly Candidate[], display: Display = {}): string {
  const direction = display.sort === "descending" ? -1 : 1;
  const ordered = display.sort ? [...dice].sort((a, b) => direction * (a.value - b.value)) : dice;
  return ordered.map((die) => showDie(die) + criticalMark(die, display)).join(", ");
}

/** A die that does not count has none. */
function criticalMark({ value, rerolled, dropped }: Candidate, display: Display): string {
  if (rerolled || dropped) return "";
  if (display.criticalSuccess && matches(display.criticalSuccess, value)) return "**";
  return display.criticalFailure && matches(display.criticalFailure, value) ? "__" : "";
}

function showDie(die: Candidate): string {
  const faces = die.faces.map(({ rolled, value, exploded }) => {
    const change = value > rolled ? "^" : value < rolled ? "v" : "";
    return `${value}${change}${exploded ? "!" : ""}`;
  });
  return (faces.length === 1 ? faces[0] : `(${faces.join("+")})`) + marksOf(die);
}

function marksOf({ rerolled, dropped, score }: Candidate): string {
  if (rerolled) return "r";
  if (dropped) return "d";
  return score > 0 ? "*" : score < 0 ? "_" : "";
}
