// Finds the dice in a formula. What they mean is the business of whoever rolls them.

const COMPARISON = String.raw`(?:[<>]=?|=|!=|<>)-?\d+`;
/** `kh3`, `min2`, `!`, `r<3`: a word or an explosion, and the number or comparison that goes with it. */
const MODIFIER = String.raw`(?:[a-z]+|!+)(?:\d+|${COMPARISON})?`;
const HEAD = String.raw`(?<![\p{L}\p{N}_.])\d*d(?:\d+|%|F(?:\.[12])?)`;
/** Dice such as `4d6kh3`, or any notation in braces. */
const DICE = new RegExp(String.raw`(?:${HEAD}|\{(?:[^{}]|\{[^{}]*\})*\})(?:(?!!=)${MODIFIER})*`, "gu");
const GLUED_COMPARISON = new RegExp(`^${COMPARISON}`);

export function diceIn(text: string): string[] {
  return text.match(DICE) ?? [];
}

export function replaceDice(text: string, replacement: (dice: string) => string): string {
  return text.replace(DICE, replacement);
}

/** `5d10>7` counts successes in dice notation, and compares the total in a formula. Gives each such text. */
export function ambiguousDiceIn(text: string): { dice: string; comparison: string }[] {
  return [...text.matchAll(DICE)].flatMap(({ 0: dice, index }) => {
    const [comparison] = GLUED_COMPARISON.exec(text.slice(index + dice.length)) ?? [];
    // With one die, the two readings agree.
    return comparison && !/^1?d/.test(dice) ? [{ dice, comparison }] : [];
  });
}
