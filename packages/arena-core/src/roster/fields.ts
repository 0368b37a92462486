/** The words that name each field of a fighter, as `keyOf` writes them. Messages use the first. */
const WORDS = {
  name: "name nom fighter combattant character personnage",
  hitPoints: "hp pv pdv hitpoints health pointsdevie vie",
  damage: "damage degats degat dmg dommages",
  weapon: "weapon arme",
  armour: "armour armor armure",
  missChance: "miss misschance rate echec chancederater chancedechec",
  criticalChance: "crit critical critchance criticalchance critique coupcritique chancedecritique",
  criticalMultiplier:
    "multiplier critmultiplier criticalmultiplier critmult multiplicateur multiplicateurcritique multiplicateurdecritique",
  feminine: "feminine feminin",
};

/** Something that text can say about a fighter. */
export type Field = keyof typeof WORDS;

export const REQUIRED_FIELDS: readonly Field[] = ["name", "hitPoints", "damage"];

export function wordFor(field: Field): string {
  return WORDS[field].split(" ")[0];
}

export function optionalWords(): string[] {
  return fields()
    .filter((field) => !REQUIRED_FIELDS.includes(field))
    .map(wordFor);
}

/**
 * The field that a header names, in English or French: `HP`, `Dégâts`, `Miss chance (%)`, `crit_multiplier`.
 */
export function fieldNamed(header: string): Field | undefined {
  const key = keyOf(header);
  return fields().find((field) => WORDS[field].split(" ").includes(key));
}

/** Only the letters and digits of a text, in lower case and without accents. */
export function keyOf(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

function fields(): Field[] {
  return Object.keys(WORDS) as Field[];
}
