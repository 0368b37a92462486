import { DEFAULT_AC } from "./attack-roll.js";
import { grouped, refuse, requireList } from "./checks.js";
import type { Fighter } from "./fighter.js";

const NAMES_SHOWN = 12;

/**
 * Sentences on what is legal among fighters who are to meet, but may not be what was meant: one who lacks their half of
 * another's d20 attack.
 * @throws {@link ArenaError} `invalid-argument`.
 */
export function warningsAbout(fighters: readonly Fighter[]): string[] {
  for (const one of requireList(fighters, "The fighters", Infinity)) {
    if (typeof (one as Fighter | undefined)?.name !== "string") refuse("Each fighter", "a Fighter", one);
  }
  const lacking = (own: "ac" | "hit", opposed: "ac" | "hit") => {
    const opponents = fighters.filter(({ d20Stats }) => d20Stats?.[opposed] !== undefined);
    return fighters.filter(
      (one) => one.d20Stats?.[own] === undefined && opponents.some((other) => other !== one),
    );
  };
  const withoutAc = lacking("ac", "hit");
  const withoutHit = lacking("hit", "ac").filter(({ weapon }) => weapon?.maxDamage !== 0);
  const warnings: string[] = [];
  if (withoutAc.length > 0)
    warnings.push(`No ac is given for ${namesOf(withoutAc)}, so it is ${DEFAULT_AC}.`);
  if (withoutHit.length > 0)
    warnings.push(`No hit is given for ${namesOf(withoutHit)}, so their blows ignore ac.`);
  return warnings;
}

function namesOf(fighters: readonly Fighter[]): string {
  const names = fighters.slice(0, NAMES_SHOWN).map(({ name }) => name);
  const more = fighters.length - names.length;
  return names.join(", ") + (more > 0 ? ` and ${grouped(more)} more` : "");
}
