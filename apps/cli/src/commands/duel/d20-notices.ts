import type { Fighter } from "@arena/core";
import { tell } from "../../io/output.js";
import { namesOf } from "./names.js";

/** Says who lacks their half of a d20 attack, since the default may not be what was meant. */
export function tellD20Defaults(fighters: readonly Fighter[]): void {
  const lacking = (own: "ac" | "hit", opposed: "ac" | "hit") => {
    const opponents = fighters.filter(({ d20Stats }) => d20Stats?.[opposed] !== undefined);
    return fighters.filter(
      (one) => one.d20Stats?.[own] === undefined && opponents.some((other) => other !== one),
    );
  };
  const withoutAc = lacking("ac", "hit");
  const withoutHit = lacking("hit", "ac").filter(({ weapon }) => weapon?.maxDamage !== 0);
  if (withoutAc.length > 0) tell(`No ac is given for ${namesOf(withoutAc)}, so it is 10.`);
  if (withoutHit.length > 0) tell(`No hit is given for ${namesOf(withoutHit)}, so their blows ignore ac.`);
}
