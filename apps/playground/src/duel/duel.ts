import type { Duellist, Starter } from "@arena/core";

/** What every question to the duel's workers holds. */
export interface Duel {
  readonly fighter1: Duellist;
  readonly fighter2: Duellist;
  readonly starter: Starter;
}
