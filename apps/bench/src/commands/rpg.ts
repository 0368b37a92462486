import { deepStrictEqual, strictEqual } from "node:assert";
import {
  Ability,
  Character,
  Item,
  loadParty,
  Mage,
  Rogue,
  runScript,
  saveParty,
  Warrior,
} from "@rpg/characters";
import { race, report, rounded } from "../measure.js";

const ATTACKS = 200_000;
/** "About ten times": a quadratic cost would show as a hundred. */
const LINEAR = { atMost: 13 };

/** The cost of an attack against bare arithmetic, and how scripts and saves scale. */
export default function rpg(): void {
  attacks("an attack", () => new Warrior("W"));
  // The library's code has met two classes by now, as it would in a game.
  attacks("an attack by a user's class", () => new Knight("K"));
  // Past four shapes at one place in the code, V8 stops specialising it.
  attacks("an attack among eight classes", () => new (class extends Knight {})("K"));
  scaling("a script of 1,000,000 lines against 100,000", 100_000, script);
  scaling("saving and loading 10,000 characters against 1,000", 1000, party);
}

class Knight extends Character {
  classTitle(): string {
    return "Knight";
  }

  attackPower(): number {
    return this.strength * 1.2;
  }
}

interface Plain {
  strength: number;
  defense: number;
  health: number;
}

function bareAttack(attacker: Plain, target: Plain): number {
  const damage = Math.max(1, attacker.strength * 1.2 - target.defense * 0.5);
  const health = target.health - damage;
  target.health = health < 1e-9 ? 0 : health;
  return damage;
}

// Eight characters strike each other in turn, so that neither loop can hoist the arithmetic out.
function bareFight(fighters: Plain[]): number {
  let total = 0;
  for (let i = 0; i < ATTACKS; i++) total += bareAttack(fighters[i & 7], fighters[(i + 1) & 7]);
  return total;
}

function fight(fighters: Character[]): number {
  let total = 0;
  for (let i = 0; i < ATTACKS; i++) total += fighters[i & 7].attack(fighters[(i + 1) & 7]);
  return total;
}

function attacks(label: string, create: () => Character): void {
  // Enough health for every round: the same blows fall on both sides, so they must end alike.
  const plain = Array.from({ length: 8 }, (_, i) => ({ strength: 15 + i, defense: 8, health: 1e9 - 0.5 }));
  const characters = plain.map((stats) => Object.assign(create(), { maxHealth: 1e9 }, stats));
  const outcome = (total: number, fighters: Plain[]) => [total, ...fighters.map(({ health }) => health)];
  const { bare, ours } = race(
    { bare: () => outcome(bareFight(plain), plain), ours: () => outcome(fight(characters), characters) },
    { rounds: 201, warmUps: 20 },
  );
  deepStrictEqual(ours.result, bare.result);
  const nanoseconds = (ms: number) => rounded((ms * 1e6) / ATTACKS);
  console.log(`${label}: ${nanoseconds(ours.ms)} ns; bare arithmetic: ${nanoseconds(bare.ms)} ns`);
  report(`${label} against a bare function`, ours.ms / bare.ms, { atMost: 3 });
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
