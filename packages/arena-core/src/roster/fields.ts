/**
 * Something that a roster's column, or a fighter's line, can say about a fighter. These headers name a field too, in any letter
 * case, with or without accents, spaces and punctuation:
 *
 * - `name`: nom, fighter, combattant, character, personnage.
 * - `hp`: pv, pdv, hit points, health, points de vie, vie.
 * - `damage`: dégâts, dégât, dmg, dommages.
 * - `weapon`: arme.
 * - `armour`: armor, armure.
 * - `miss`: miss chance, raté, échec, chance de rater, chance d'échec.
 * - `crit`: critical, crit chance, critical chance, critique, coup critique, chance de critique.
 * - `multiplier`: crit mult, crit multiplier, critical multiplier, multiplicateur, multiplicateur (de) critique.
 * - `feminine`: féminin.
 * - `hit`: to hit, hit bonus, attack bonus, attack mod, toucher, bonus d'attaque.
 * - `ac`: armour class, armor class, ca, classe d'armure.
 * - `attacks`: num attacks, number of attacks, attacks per turn, attaques.
 * - `advantage`, `disadvantage`: avantage, désavantage.
 *
 * Where a required column is missing, a header that games use stands in for it: Monster or Creature; Max HP, Life or else Hit
 * dice; Damage dice, Base damage or else Atk or Attack.
 */
export type FighterField =
  | "name"
  | "hp"
  | "damage"
  | "weapon"
  | "armour"
  | "miss"
  | "crit"
  | "multiplier"
  | "feminine"
  | "hit"
  | "ac"
  | "attacks"
  | "advantage"
  | "disadvantage";

/** The words that name each field of a fighter, as `keyOf` writes them. */
const WORDS: Record<FighterField, string> = {
  name: "name nom fighter combattant character personnage",
  hp: "hp pv pdv hitpoints health pointsdevie vie",
  damage: "damage degats degat dmg dommages",
  weapon: "weapon arme",
  armour: "armour armor armure",
  miss: "miss misschance rate echec chancederater chancedechec",
  crit: "crit critical critchance criticalchance critique coupcritique chancedecritique",
  multiplier:
    "multiplier critmultiplier criticalmultiplier critmult multiplicateur multiplicateurcritique multiplicateurdecritique",
  feminine: "feminine feminin",
  hit: "hit tohit hitbonus tohitbonus attackbonus atkbonus attackmod attackmodifier toucher bonusdattaque",
  ac: "ac armourclass armorclass ca classedarmure",
  attacks: "attacks numattacks numberofattacks attackcount attacksperturn attacksperround attaques",
  advantage: "advantage avantage",
  disadvantage: "disadvantage desavantage",
};

export const FIELDS = /* @__PURE__ */ Object.keys(WORDS) as FighterField[];
export const REQUIRED_FIELDS: readonly FighterField[] = ["name", "hp", "damage"];
/** Those that the option `d20` is about. */
export const D20_FIELDS: readonly FighterField[] = ["hit", "ac", "attacks", "advantage", "disadvantage"];
/** On a fighter's line, these words alone mean yes. */
export const FLAGS: readonly FighterField[] = ["feminine", "advantage", "disadvantage"];

/** The headers that games use, which stand in for a required column that is missing. An earlier one wins. */
export const STAND_INS: Partial<Record<FighterField, readonly RegExp[]>> = {
  name: [
    /^(monster|creature|enemy|unit|hero|npc|character|fighter|display|full)name$/,
    /^(monster|creature|enemy|unit|hero|npc|monstre|ennemi|heros)$/,
  ],
  hp: [
    /^(max|maximum|base|total|avg|average)?(hp|hitpoints?|health(points)?|life|pv|pdv|pointsdevie|vie)(max|maximum|avg|average)?$/,
    /^(hit|hp)dice$/,
  ],
  damage: [
    /^(damage|dmg)(dice|die|roll)$/,
    /^(base|attack|atk|weapon|melee|avg|average)?1?(damage|dmg|degats?|dommages?)(1|avg|average)?$/,
    /^(base)?(attack|atk|att|attaque|atq)(power)?$/,
  ],
};

/** The field that a word names, in English or French: `HP`, `Dégâts`, `Miss chance (%)`, `crit_multiplier`. */
export function fieldNamed(word: string): FighterField | undefined {
  const key = keyOf(word);
  return FIELDS.find((field) => WORDS[field].split(" ").includes(key));
}

/** Only the letters and digits of a text, in lower case and without accents. */
export function keyOf(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}
