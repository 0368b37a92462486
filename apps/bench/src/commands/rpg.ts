import { strictEqual } from "node:assert";
import {
  Ability,
  Item,
  loadContent,
  loadParty,
  Mage,
  Rogue,
  RpgError,
  runScript,
  saveParty,
  Warrior,
} from "@rpg/characters";
import { race, report, rounded } from "../measure.js";

const ATTACKS = 200_000;
/** "About ten times": a quadratic cost would show as a hundred. */
const LINEAR = { atMost: 13 };

/** The cost of an attack, and how scripts, saves, listeners and faulty content scale. */
export default function rpg(): void {
  attacks();
  scaling("a script of 1,000,000 lines against 100,000", 100_000, script);
  scaling("saving and loading 10,000 characters against 1,000", 1000, party);
  scaling("casting 10,000 abilities by name against 1,000", 1000, castsByName);
  scaling("adding and removing 200,000 listeners against 20,000", 20_000, listeners);
  scaling("refusing 5,000 misspelt references against 500", 500, misspeltReferences);
}

function attacks(): void {
  // Enough health for every round, so that no one falls.
  const fighters = Array.from({ length: 8 }, (_, n) =>
    Object.assign(new [Warrior, Mage, Rogue][n % 3]("A"), { maxHealth: 1e9, health: 1e9 }),
  );
  const fight = () => {
    let total = 0;
    for (let i = 0; i < ATTACKS; i++) total += fighters[i % 8].attack(fighters[(i + 1) % 8]);
    return total;
  };
  const { ms } = race({ fight }).fight;
  console.log(`an attack that no one listens to: ${rounded((ms * 1e6) / ATTACKS)} ns`);
}

/** `prepare` gives the work for a size. That work counts what it did, which must be the size. */
function scaling(label: string, size: number, prepare: (size: number) => () => number): void {
  const { small, large } = race(
    { small: prepare(size), large: prepare(size * 10) },
    { rounds: 3, warmUps: 1 },
  );
  strictEqual(small.result, size);
  strictEqual(large.result, size * 10);
  console.log(`${label}: ${rounded(large.ms)} ms against ${rounded(small.ms)} ms`);
  report(label, large.ms / small.ms, LINEAR);
}

/** The cast grows with the script: each ten lines bring a new character, and end with its one status line. */
function script(lines: number): () => number {
  const scene = (n: number) => {
    const [hero, foe] = [`Hero ${n}`, `Hero ${n >> 1}`];
    return `hero ${["warrior", "mage", "rogue"][n % 3]}|${hero}
learn ${hero}|Spark|5|12.5
attack ${hero}|${foe}
attack ${foe}|${hero}
cast ${hero}|0|${foe}
modify ${hero}|strength|+10%|Blessing
xp ${hero}|150
heal ${foe}|20
turn ${hero}
status ${hero}`;
  };
  const text = Array.from({ length: lines / 10 }, (_, n) => scene(n)).join("\n");
  return () => {
    let scenes = 0;
    for (const line of runScript(text)) if (line.includes("(level ")) scenes++;
    return scenes * 10;
  };
}

function party(size: number): () => number {
  const sword = new Item("Sword", { slot: "weapon", modifiers: [{ stat: "strength", flat: 3 }] });
  const characters = Array.from({ length: size }, (_, n) => {
    const hero = new [Warrior, Mage, Rogue][n % 3](`Hero ${n}`);
    hero.learnAbility(new Ability("Spark", 5, 12.5));
    hero.equip(sword);
    hero.takeDamage(n % 50);
    return hero;
  });
  const statuses = characters.map(String);
  return () => loadParty(saveParty(characters)).filter((hero, n) => String(hero) === statuses[n]).length;
}

function castsByName(size: number): () => number {
  const lines = Array.from({ length: size }, (_, n) => `learn A|Spell ${n}|0|1\ncast A|Spell ${n}|A`);
  const text = `hero mage|A\n${lines.join("\n")}`;
  return () => [...runScript(text)].filter((line) => line.includes(" casts ")).length;
}

function listeners(size: number): () => number {
  return () => {
    const hero = new Warrior("W");
    let calls = 0;
    const stops = Array.from({ length: size }, () => hero.on("damaged", () => calls++));
    hero.takeDamage(1);
    for (const stop of stops) stop();
    hero.takeDamage(1);
    return calls;
  };
}

function misspeltReferences(size: number): () => number {
  const numbers = Array.from({ length: size }, (_, n) => n);
  const text = JSON.stringify({
    version: 1,
    abilities: numbers.map((n) => ({ name: `Hex ${n}`, manaCost: 0, effects: [`Cruse number ${n}`] })),
    effects: numbers.map((n) => ({ name: `Curse number ${n}`, turns: 1, repeat: "stack" })),
  });
  return () => {
    try {
      loadContent(text);
      return 0;
    } catch (error) {
      if (error instanceof RpgError) return error.faults.length;
      throw error;
    }
  };
}
