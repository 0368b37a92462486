import { Fighter, type FightLanguage, Weapon } from "@arena/core";

const WEAPON_NAMES = {
  fr: ["son épée Narsil", "sa hache de guerre"],
  en: ["his sword Narsil", "his war axe"],
};

/** Aragorn and Ograukh, unhurt. `language` is that of their weapons' names. */
export function defaultFighters(language: FightLanguage = "fr"): [Fighter, Fighter] {
  const [sword, axe] = WEAPON_NAMES[language];
  return [
    new Fighter("Aragorn", 120, new Weapon(sword, 6, 18)),
    new Fighter("Ograukh", 140, new Weapon(axe, 1, 21)),
  ];
}
