import type { Starter } from "@arena/core";
import type { FighterData } from "./read-fighter.js";

/** What every question to the duel's workers holds. */
export interface Duel {
  readonly fighter1: FighterData;
  readonly fighter2: FighterData;
  readonly starter: Starter;
}
