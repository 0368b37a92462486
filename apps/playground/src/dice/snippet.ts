import { textLiteral } from "../code/literal.js";
import { guarded } from "../guarded.js";
import type { Comparison } from "./chances/compare.js";
import { LETTERS, type View } from "./input.js";
import { type Result, seedOf } from "./rolling/roll-all.js";

const METHODS = { exactly: "chanceOf", atLeast: "atLeast", atMost: "atMost" };

interface Shown {
  readonly seed: string;
  readonly view: View;
  readonly target: number | undefined;
  readonly results: readonly Result[];
  readonly refusals: Comparison["refusals"];
}

/** A program that prints each roll, then its mean, its deviation and its chance at the target. */
export function diceSnippet({ seed, view, target, results, refusals }: Shown): string {
  const blocks = results.flatMap(({ text, fault }, index) => {
    if (text.trim() === "") return [];
    const read = `dice(${textLiteral(text)})`;
    if (fault && !fault.wasRead) return ["", ...guarded([`${read};`], true)];
    const name = LETTERS[index].toLowerCase();
    const figures = [`${name}.mean.toFixed(2)`, `${name}.deviation.toFixed(2)`];
    if (target !== undefined) figures.push(`formatChance(${name}.${METHODS[view]}(${target}))`);
    const roll = `${name}.roll({ seed: ${JSON.stringify(seedOf(seed, index))} })`;
    const isRefused = refusals.some((refusal) => refusal.index === index);
    return [
      "",
      `const ${name} = ${read};`,
      ...guarded([`console.log(String(${roll}));`], fault !== undefined),
      ...guarded([`console.log(${figures.join(", ")});`], isRefused),
    ];
  });
  return [
    ...(target === undefined ? [] : ['import { formatChance } from "@arena/core";']),
    'import { dice } from "@arena/dice";',
    ...blocks,
  ].join("\n");
}
