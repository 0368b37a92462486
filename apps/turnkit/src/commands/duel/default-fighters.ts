import { type FightEvent, Fighter, type FightLanguage, Weapon } from "@arena/core";

const NAMES = ["Aragorn", "Ograukh"];
const WEAPON_NAMES = {
  fr: ["son épée Narsil", "sa hache de guerre"],
  en: ["his sword Narsil", "his war axe"],
};

/** Aragorn and Ograukh, unhurt. `language` is that of their weapons' names. */
export function defaultFighters(language: FightLanguage = "fr"): [Fighter, Fighter] {
  const [sword, axe] = WEAPON_NAMES[language];
  return [
    new Fighter(NAMES[0], 120, new Weapon(sword, 6, 18)),
    new Fighter(NAMES[1], 140, new Weapon(axe, 1, 21)),
  ];
}

/** A replay holds the default weapons' names in the language that it was saved in. Other weapons are left alone. */
export function withWeaponIn(language: FightLanguage, event: FightEvent): FightEvent {
  if (!("weapon" in event)) return event;
  const index = NAMES.indexOf(event.attacker);
  const isDefault = Object.values(WEAPON_NAMES).some((names) => names[index] === event.weapon);
  return isDefault ? { ...event, weapon: WEAPON_NAMES[language][index] } : event;
}
