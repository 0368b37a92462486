import { expect, test } from "vitest";
import { again, byFace, combine, dice, die, pool, procedure } from "./index.js";

test("craps: a first roll that decides nothing must come again before a 7", () => {
  const roll = dice("2d6");
  const pass = roll.map((first) => {
    if (first === 7 || first === 11) return "win";
    if (first === 2 || first === 3 || first === 12) return "lose";
    return roll.map((next) => (next === first ? "win" : next === 7 ? "lose" : again));
  });
  expect(pass.chanceOf("win")).toBeCloseTo(244 / 495, 12);
});

test("Shadowrun: the mean hits of twelve dice, given that more than half show 1", () => {
  const count = (faces, counts) => faces.filter(counts).length;
  const hits = pool("12d6").map((faces) =>
    count(faces, (face) => face === 1) > 6 ? count(faces, (face) => face >= 5) : again,
  );
  expect(hits.mean).toBeCloseTo(1.95, 2);
});

test("Risk: ten armies against ten", () => {
  const round = procedure((attack, defence) => {
    const pairs = Math.min(attack, defence);
    const best = (count) => pool(`${count}d6`).highest(pairs);
    return combine([best(attack), best(defence)], (ours, theirs) => {
      const won = ours.filter((face, pair) => face > theirs[pair]).length;
      return { attackers: pairs - won, defenders: won };
    });
  });
  const battle = procedure((attackers, defenders) => {
    if (attackers === 0 || defenders === 0) return defenders === 0;
    const losses = round(Math.min(3, attackers), Math.min(2, defenders));
    return losses.map((lost) => battle(attackers - lost.attackers, defenders - lost.defenders));
  });
  expect(battle(10, 10).mean).toBeCloseTo(0.5676, 4);
});

test("Genesys: symbols of three ability dice cancel those of two of difficulty", () => {
  const [S, SS, A, AA, SA] = [{ hit: 1 }, { hit: 2 }, { edge: 1 }, { edge: 2 }, { hit: 1, edge: 1 }];
  const [F, FF, T, TT, FT] = [{ hit: -1 }, { hit: -2 }, { edge: -1 }, { edge: -2 }, { hit: -1, edge: -1 }];
  const ability = die([{}, S, S, SS, A, A, SA, AA]);
  const difficulty = die([{}, F, FF, T, T, T, TT, FT]);
  const check = pool(ability.pool(3), difficulty.pool(2)).sum();
  expect(check.chanceOf(({ hit, edge }) => hit > 0 && edge > 0)).toBeCloseTo(0.1797, 4);
  expect(check.roll({ seed: 7 }).total).toEqual({ edge: 1, hit: -1 });
});

test("none of her six sorted ability scores is below his", () => {
  const scores = dice("4d6kh3").pool(6);
  const race = byFace([scores, scores], { lead: 0, behind: false }, ({ lead, behind }, _, hers, his) => ({
    lead: lead + hers - his,
    behind: behind || lead + hers < his,
  }));
  expect(race.chanceOf(({ behind }) => !behind)).toBeCloseTo(0.2094, 4);
});

test("Savage Worlds: two ones fail whatever the bonus", () => {
  const trait = combine(["1d8!", "1d6!"], (own, wild) => (own + wild === 2 ? 0 : Math.max(own, wild) + 3));
  expect(trait.atLeast(4)).toBeCloseTo(47 / 48, 12);
});
