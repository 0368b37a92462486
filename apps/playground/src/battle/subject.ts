import { type FullContent, Stat } from "@rpg/characters";
import type { BattleInput } from "./input.js";

/** The encounter and the number that the page is about, each with what else it could be. */
export interface Subject extends Pick<BattleInput, "encounter" | "of" | "adjust"> {
  readonly encounters: readonly string[];
  readonly groups: readonly string[];
  readonly numbers: readonly string[];
}

/** What the input names. Where the content has no such thing, the first that it has. */
export function subjectOf(content: FullContent, input: BattleInput): Subject {
  const among = (names: readonly string[], wanted: string) => (names.includes(wanted) ? wanted : names[0]);
  const encounters = Object.keys(content.encounters);
  const encounter = among(encounters, input.encounter);
  const { foes, heroes } = content.encounters[encounter];
  const groups = [...new Set([...[...foes, ...heroes].map((member) => member.class), "foes", "heroes"])];
  const numbers = [...new Set([...Object.keys(Stat), ...Object.keys(content.stats), "level"])];
  return {
    encounter,
    encounters,
    of: among(groups, input.of),
    groups,
    adjust: among(numbers, input.adjust),
    numbers,
  };
}
