import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { linesOf, thrownBy } from "../../test/games.js";
import { Battle, byTactics, loadBattle, loadGame, playOut, setUpEncounter } from "../index.js";

const fixture = (name) => readFileSync(new URL(`../../test/fixtures/${name}`, import.meta.url), "utf8");
const game = loadGame(fixture("game-v2.json"));
const SAVE = fixture("battle-v1.json");

// People keep seeds and saves, so these fixtures are never written again.
test("a seed gives the battle that it always has, and a version 1 save goes on with it", () => {
  const battle = new Battle(setUpEncounter(game, "Crypt"), { seed: 1 });
  for (let turn = 0; turn < 9; turn++) battle.play(byTactics(battle));
  expect(loadBattle(SAVE, game)).toEqual(battle);
  const toldThen = ({ type }) => !["effectResisted", "healthChanged"].includes(type);
  expect(linesOf(playOut(loadBattle(SAVE, game)).filter(toldThen))).toEqual(
    fixture("battle-v1.txt").trimEnd().split("\n"),
  );
});

// Each has content of version 3, a save of version 2 with its party of version 3, and how the unsaved battle went on.
test.each(["phases", "planned", "gauge", "shield"])(
  "a battle that 0.3.0 saved goes on as it did: %s",
  (name) => {
    const { content, save, rest } = JSON.parse(fixture(`0.3.0/${name}.json`));
    const battle = loadBattle(JSON.stringify(save), loadGame(JSON.stringify(content)));
    expect(linesOf(playOut(battle))).toEqual(rest);
  },
);

test.each([
  [(save) => Object.assign(save, { format: "turnkit-party" }), "bad-save", "not a saved battle"],
  [(save) => Object.assign(save, { version: 3, round: null }), "newer-version", "Upgrade"],
  [(save) => Object.assign(save, { round: -1 }), "bad-save", "Its round cannot be -1."],
  [(save) => Object.assign(save, { round: 201 }), "bad-save", "past the last"],
  [(save) => Object.assign(save, { waiting: [] }), "bad-save", "either an outcome"],
  [(save) => save.waiting.push("Nobody"), "bad-save", '"Nobody", who is no combatant'],
  [(save) => save.waiting.push(save.waiting[0]), "bad-save", "listed twice"],
  [(save) => save.party.characters.pop(), "bad-save", "7 combatants and 6 characters"],
  [
    (save) => Object.assign(save.party.characters[1], { health: "full" }),
    "bad-save",
    "party.characters[1].health",
  ],
  [(save) => Object.assign(save.party.characters[0], { class: "Bard" }), "missing-content", '"Bard"'],
  [(save) => save.bags.foes.push(["Bomb", 1]), "missing-content", '"Bomb"'],
  [(save) => save.rules.push("flee"), "missing-content", 'rule "flee"'],
])("an edited save is refused (%#)", (edit, code, cause) => {
  const save = JSON.parse(SAVE);
  edit(save);
  expect(thrownBy(() => loadBattle(JSON.stringify(save), game))).toMatchObject({
    name: "BattleError",
    code,
    message: expect.stringContaining(cause),
  });
});

test("a save follows what the content has renamed or retired in the bag", () => {
  const file = JSON.parse(
    fixture("game-v2.json").replaceAll("Potion", "Tonic").replaceAll("Feather", "Plume"),
  );
  const renamed = { consumables: { Potion: "Tonic", Feather: null } };
  expect(thrownBy(() => loadBattle(SAVE, loadGame(JSON.stringify(file)))).code).toBe("missing-content");
  expect(loadBattle(SAVE, loadGame(JSON.stringify({ ...file, renamed }))).bag()).toEqual({
    Tonic: loadBattle(SAVE, game).bag().Potion,
  });
});

test("a save that was cut short is refused", () => {
  expect(thrownBy(() => loadBattle(SAVE.slice(0, -9), game)).code).toBe("bad-save");
});
