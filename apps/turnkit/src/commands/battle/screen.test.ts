import { readFileSync } from "node:fs";
import { Battle, byTactics, loadGame, setUpEncounter } from "@rpg/battle";
import { expect, test } from "vitest";
import { screenOf, targetsOf } from "./screen.js";

const game = loadGame(
  readFileSync(new URL("../../../../../examples/battle/game.json", import.meta.url), "utf8"),
);
const TERMINAL = { rows: 24, columns: 80 };
const news = (lines) => Array(lines).fill("Something happens");

function priestsTurn(foes = []) {
  const setup = setUpEncounter(game, "Crypt");
  const battle = new Battle({ ...setup, foes: [...setup.foes, ...foes] }, { seed: 1 });
  while (battle.actor.name !== "Priest") battle.play(byTactics(battle));
  return battle;
}

test("the screen shortens so that the news stay in sight", () => {
  const crowd = Array.from({ length: 40 }, () => new game.classes.Troll("Troll"));
  for (const battle of [priestsTurn(), priestsTurn(crowd)]) {
    for (let lines = 1; lines <= 15; lines++) {
      const rows = screenOf(battle, [], news(lines), TERMINAL).split("\n");
      expect(
        rows.reduce((sum, { length }) => sum + (Math.ceil(length / 80) || 1), lines + 1),
      ).toBeLessThanOrEqual(24);
    }
  }
});

test("each form keeps the numbers of the full menu", () => {
  const battle = priestsTurn();
  expect(screenOf(battle, [], news(3), { rows: 50, columns: 80 })).toMatch(
    / 5\. +Mend on Ranger +10 mana +\S/,
  );
  expect(screenOf(battle, [], news(3), TERMINAL)).toMatch(
    /\[#.*4-7\. +Mend +10 mana +Knight, Ranger, Witch, Priest\n/s,
  );
  expect(screenOf(battle, [], news(16), TERMINAL)).toMatch(/Knight \d+\/100.*1-3\. Attack, 4-7\. Mend, /s);
});

test("an action's name gives its part of the menu", () => {
  const battle = priestsTurn();
  expect(targetsOf(battle, " ME").match(/^\d\. +Mend on \w+/gm)).toHaveLength(4);
  expect(["guard", "dance"].map((text) => targetsOf(battle, text))).toEqual([undefined, undefined]);
});

test("a game's own resources are in the standings and in the costs", () => {
  const setup = setUpEncounter(game, "Lair");
  setup.heroes[0].setBaseStat("zeal", 4);
  setup.heroes[0].agility = 99;
  expect(screenOf(new Battle(setup, { seed: 1 }), game.resources)).toMatch(
    /Paladin .* mana +4 zeal\n.*Judgement on Dragon +3 zeal /s,
  );
});
