import { requireMember } from "./require-member.js";

/** Whom a piece or a cell belongs to. */
export const Owner = /* @__PURE__ */ Object.freeze({
  noOne: "noOne",
  player1: "player1",
  player2: "player2",
});

/** One of the two players, or `noOne`. */
export type Owner = keyof typeof Owner;

const DESCRIPTIONS = { noOne: "x", player1: "1", player2: "2" };

/** An owner in one character: `x` for no one, else `1` or `2`. */
export function describeOwner(owner: Owner): string {
  return DESCRIPTIONS[requireMember(Owner, owner, "an owner")];
}
