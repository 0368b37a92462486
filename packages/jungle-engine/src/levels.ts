import type { RootLine } from "./search/deepen.js";
import { isForced } from "./search/score.js";

/** A weak level looks only `depth` plies ahead, and misjudges each move by up to `blur` points either way. */
export interface Handicap {
  readonly depth: number;
  readonly blur: number;
}

const HANDICAPS: readonly Handicap[] = [
  { depth: 1, blur: 1300 },
  { depth: 1, blur: 480 },
  { depth: 2, blur: 200 },
  { depth: 3, blur: 120 },
  { depth: 4, blur: 70 },
  { depth: 6, blur: 40 },
  { depth: 9, blur: 20 },
];

/** Levels go from 1, a child's first opponent, to this one: full strength. */
export const MAX_LEVEL = 8;

export const handicapOf = (level: number): Handicap | undefined => HANDICAPS[level - 1];

/**
 * Ranks lines as a weak player sees them. Its errors come from a hash of `salt` and the move, so they depend
 * on no earlier call. A forced result within its sight is never misjudged.
 */
export function misjudge(lines: readonly RootLine[], { blur }: Handicap, salt: string): RootLine[] {
  const seen = ({ score, moves }: RootLine) => {
    if (isForced(score)) return score;
    // The difference of two draws makes small errors more common than large ones.
    return score + blur * (fraction(`${salt} ${moves[0]} up`) - fraction(`${salt} ${moves[0]} down`));
  };
  return lines.toSorted((a, b) => seen(b) - seen(a));
}

/** A number from 0 to 1 that looks unrelated to that of any other text. */
function fraction(text: string): number {
  let bits = 0;
  for (let at = 0; at < text.length; at++) {
    bits = Math.imul(bits ^ text.charCodeAt(at), 0x2c1b3c6d);
    bits ^= bits >>> 15;
  }
  return (Math.imul(bits, 0x297a2d39) >>> 0) / 2 ** 32;
}
