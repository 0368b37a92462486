import type { Fields } from "../links/fields.js";

/** What a link to a duel holds. */
export const DUEL_SCHEMA = {
  name1: "text",
  weapon1: "text",
  hp1: "text",
  damage1: "text",
  armour1: "text",
  miss1: "text",
  critical1: "text",
  name2: "text",
  weapon2: "text",
  hp2: "text",
  damage2: "text",
  armour2: "text",
  miss2: "text",
  critical2: "text",
  starter: ["coin", "fighter1", "fighter2"],
  side: ["fighter1", "fighter2"],
  adjust: ["hitPoints", "damageBonus"],
  chance: "text",
  seed: "text",
} as const;

/** The page's input. */
export type DuelInput = Fields<typeof DUEL_SCHEMA>;

/** What a first visit shows. */
export const DUEL_EXAMPLE: DuelInput = {
  name1: "Knight",
  weapon1: "her longsword",
  hp1: "68",
  damage1: "1d8+3",
  armour1: "2",
  miss1: "5",
  critical1: "10",
  name2: "Troll",
  weapon2: "his club",
  hp2: "90",
  damage2: "2d8",
  armour2: "0",
  miss2: "25",
  critical2: "0",
  starter: "coin",
  side: "fighter1",
  adjust: "hitPoints",
  chance: "50",
  seed: "dawn",
};
