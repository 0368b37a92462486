import { restoreFighter, Weapon } from "@arena/core";
import { attempt } from "../attempt.js";
import { inputKind } from "../documents/kind.js";
import { EARLIER, type Fields, type Schema } from "../links/fields.js";

const WITHOUT_D20 = {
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

const ROLLS = ["normal", "advantage", "disadvantage"] as const;

const BLANK_D20 = {
  hit1: "",
  ac1: "",
  attacks1: "",
  roll1: "normal",
  hit2: "",
  ac2: "",
  attacks2: "",
  roll2: "normal",
} as const;

const FIELDS = {
  ...WITHOUT_D20,
  adjust: [...WITHOUT_D20.adjust, "hit", "ac"],
  hit1: "text",
  ac1: "text",
  attacks1: "text",
  roll1: ROLLS,
  hit2: "text",
  ac2: "text",
  attacks2: "text",
  roll2: ROLLS,
} as const;

/** What a link to a duel holds. Version 2 adds the d20 attack. Before version 3, a damage may be a slip that weapons refuse. */
export const DUEL_SCHEMA = {
  ...FIELDS,
  [EARLIER]: [
    { schema: WITHOUT_D20, upgrade: (fields) => ({ ...BLANK_D20, ...fields }) },
    {
      schema: FIELDS,
      upgrade: (fields) => ({
        ...fields,
        damage1: withoutSlip(fields.damage1),
        damage2: withoutSlip(fields.damage2),
      }),
    },
  ],
} as const satisfies Schema;

/** The same damage in a form that a new weapon takes: `2d6max10` gives `2d6max(10)`. */
function withoutSlip(damage: string): string {
  if (!attempt(() => Weapon.fromText("", damage)).problem) return damage;
  const stored = {
    name: "Anyone",
    hitPoints: 1,
    weapon: { name: "", damage } as Weapon,
    armour: 0,
    feminine: false,
  };
  return attempt(() => restoreFighter(stored)).value?.weapon?.damage ?? damage;
}

/** The page's input. */
export type DuelInput = Fields<typeof DUEL_SCHEMA>;

/** Whether any field of the d20 attack is in use. */
export const usesD20 = (input: DuelInput): boolean =>
  input.adjust === "hit" ||
  input.adjust === "ac" ||
  Object.entries(BLANK_D20).some(([name, blank]) => input[name as keyof typeof BLANK_D20] !== blank);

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
  ...BLANK_D20,
};

/** The page's documents. */
export const DUELS = inputKind({
  path: "duel",
  noun: "duel",
  schema: DUEL_SCHEMA,
  example: DUEL_EXAMPLE,
  describe: ({ name1, name2 }) => `${name1.trim() || "Fighter 1"} – ${name2.trim() || "Fighter 2"}`,
});

const EXTRAS = ["armour1", "miss1", "critical1", "armour2", "miss2", "critical2"] as const;

/** Blanks the armours, misses and critical hits that are still the example's: a d20 attack decides those by itself. */
export const withoutExampleExtras = (input: DuelInput): Partial<DuelInput> =>
  Object.fromEntries(
    EXTRAS.filter((field) => input[field] === DUEL_EXAMPLE[field]).map((field) => [field, ""]),
  );

/** The same two, by the d20 attack alone. */
export const D20_EXAMPLE: DuelInput = {
  ...DUEL_EXAMPLE,
  hp1: "52",
  armour1: "",
  miss1: "",
  critical1: "",
  hit1: "+7",
  ac1: "18",
  attacks1: "2",
  hp2: "76",
  damage2: "2d8+4",
  armour2: "",
  miss2: "",
  critical2: "",
  hit2: "+6",
  ac2: "14",
  roll2: "advantage",
  adjust: "ac",
};
