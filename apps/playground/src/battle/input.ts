import exampleGame from "../../../../examples/battle/game.json?raw";
import { EARLIER, type Fields, type Schema } from "../links/fields.js";

/** What a battle under way consists of, besides its content. */
export const PLAY_SCHEMA = {
  encounter: "text",
  seed: "text",
  /** The heroes' choices so far, as a JSON list. */
  choices: "text",
  /** Who chooses for the heroes after those. */
  player: ["person", "tactics"],
} as const;

const FIRST_SCHEMA = {
  content: "text",
  /** While `content` has a fault, the last version of it that had none. Otherwise empty. */
  lastGood: "text",
  ...PLAY_SCHEMA,
  of: "text",
  adjust: "text",
  chance: "text",
} as const;

const ADDED = { aside: "[]", journey: "" };

/** What a link to a battle holds. */
export const BATTLE_SCHEMA = {
  ...FIRST_SCHEMA,
  /** The battles that wait while another is shown, as a JSON list, the latest first. */
  aside: "text",
  /** The journey to balance. If empty, the encounter on show is balanced. */
  journey: "text",
  [EARLIER]: [{ schema: FIRST_SCHEMA, upgrade: (fields) => ({ ...ADDED, ...fields }) }],
} as const satisfies Schema;

/** The page's input. */
export type BattleInput = Fields<typeof BATTLE_SCHEMA>;

/** A battle in which the heroes have yet to choose. */
export const UNPLAYED = { choices: "[]", player: "person" } as const;

/** The path of an example's JSON Schema leads nowhere from here. */
export const withoutSchema = (text: string): string => text.replace(/^ *"\$schema".*\r?\n/m, "");

/** What a first visit shows. */
export const BATTLE_EXAMPLE: BattleInput = {
  content: withoutSchema(exampleGame),
  lastGood: "",
  encounter: "Road",
  seed: "1",
  ...UNPLAYED,
  of: "Goblin",
  adjust: "maxHealth",
  chance: "50",
  ...ADDED,
};

/** Every simulation has this seed, so that only an edit moves the odds. */
export const ODDS_SEED = 1;
