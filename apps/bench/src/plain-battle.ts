// One battle twice: as content, and as the loop that a developer would write for it, with no events, seeds or checks.

const KINDS = {
  Fighter: { maxHealth: 90, strength: 14, agility: 6, defense: 7, luck: 5 },
  Archer: { maxHealth: 60, strength: 11, agility: 16, defense: 3, luck: 25 },
  Healer: { maxHealth: 65, strength: 8, agility: 8, defense: 5, luck: 5 },
  Wolf: { maxHealth: 70, strength: 12, agility: 12, defense: 3, luck: 5 },
  Bear: { maxHealth: 260, strength: 24, agility: 3, defense: 6, luck: 5 },
};
const SIDES = [
  ["Fighter", "Archer", "Archer", "Healer"],
  ["Wolf", "Wolf", "Bear"],
] as const;
const MANA = 50;
const COST = 10;

const TACTICS: Partial<Record<keyof typeof KINDS, object>> = {
  Healer: {
    abilities: ["Mend"],
    tactics: [{ use: "Mend", if: "targetHealth < targetMaxHealth / 2", pick: "weakest" }],
  },
  Wolf: { abilities: ["Bite"], tactics: [{ use: "Bite" }] },
};

export const PLAIN_GAME = {
  version: 2,
  stats: { luck: 0 },
  rules: {
    order: "agility + 1d6",
    hit: "0.95 - targetAgility / 100",
    critical: "luck / 100",
    damage: "max(1, power - targetDefense) * (critical ? 2 : 1)",
  },
  classes: Object.entries(KINDS).map(([name, stats]) => ({
    name,
    stats,
    attackPower: "strength + 2d4",
    ...TACTICS[name as keyof typeof KINDS],
  })),
  abilities: [
    { name: "Mend", manaCost: COST, target: "ally", heal: "10 + 3d6" },
    { name: "Bite", manaCost: COST, power: "2d6", effects: [{ name: "Bleeding", chance: 0.5 }] },
  ],
  effects: [{ name: "Bleeding", turns: 3, repeat: "refresh", damagePerTurn: 4 }],
  encounters: [{ name: "Four against three", heroes: SIDES[0], foes: SIDES[1] }],
};

const die = (sides: number) => 1 + Math.floor(Math.random() * sides);

const enter = (kind: keyof typeof KINDS, side: number) => ({
  kind,
  side,
  stats: KINDS[kind],
  health: KINDS[kind].maxHealth,
  mana: MANA,
  bleeding: 0,
});
type Unit = ReturnType<typeof enter>;

/** Whether the heroes win. */
export function playPlainly(): boolean {
  const units = SIDES.flatMap((kinds, side) => kinds.map((kind) => enter(kind, side)));
  const standing = (side: number) => units.filter((unit) => unit.side === side && unit.health > 0);
  for (;;) {
    const order = units
      .filter(({ health }) => health > 0)
      .map((unit) => ({ unit, speed: unit.stats.agility + die(6) }));
    for (const { unit } of order.sort((one, other) => other.speed - one.speed)) {
      if (unit.health <= 0) continue;
      act(unit, standing(unit.side), standing(1 - unit.side));
      if (standing(1 - unit.side).length === 0) return unit.side === 0;
      if (unit.bleeding-- > 0) unit.health -= 4;
      if (standing(unit.side).length === 0) return unit.side === 1;
    }
  }
}

function act(user: Unit, allies: Unit[], enemies: Unit[]): void {
  const hurt =
    user.kind === "Healer" && user.mana >= COST
      ? allies.filter(({ health, stats }) => health < stats.maxHealth / 2)
      : [];
  if (hurt.length > 0) {
    const weakest = hurt.reduce((best, one) => (one.health < best.health ? one : best));
    weakest.health = Math.min(weakest.stats.maxHealth, weakest.health + 10 + die(6) + die(6) + die(6));
    user.mana -= COST;
    return;
  }
  const target = enemies[die(enemies.length) - 1];
  const bites = user.kind === "Wolf" && user.mana >= COST;
  if (bites) user.mana -= COST;
  if (Math.random() >= 0.95 - target.stats.agility / 100) return;
  const power = bites ? die(6) + die(6) : user.stats.strength + die(4) + die(4);
  target.health -=
    Math.max(1, power - target.stats.defense) * (Math.random() < user.stats.luck / 100 ? 2 : 1);
  if (bites && Math.random() < 0.5) target.bleeding = 3;
}
