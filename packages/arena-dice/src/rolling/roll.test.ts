import { expect, test } from "vitest";
import { showing } from "../../test/enumerate.js";
import { dice, seededRandom } from "../index.js";

test.each([
  ["2d6+3", [4, 1], "[4, 1]+3 = 8"],
  ["4d6kh3", [5, 1, 6, 3], "[5, 1d, 6, 3] = 14"],
  ["3d6dh1dl1", [2, 2, 2], "[2d, 2, 2d] = 2"],
  ["3dF", [1, 3, 6], "[-1, 0, 1] = 0"],
  ["2d6!", [6, 2, 6, 3], "[6!, 6!, 3, 2] = 17"],
  ["2d6!kh2", [6, 2, 1], "[6!, 1d, 2] = 8"],
  ["2d6!!kh1", [6, 2, 1], "[(6!+1), 2d] = 7"],
  ["1d6!p", [6, 6, 1], "[6!, 5v!, 0v] = 11"],
  ["2d6r", [1, 4, 1, 3], "[1r, 1r, 3, 4] = 7"],
  ["2d6ro<3", [2, 4, 1], "[2r, 1, 4] = 5"],
  ["3d6min2max5", [1, 3, 6], "[2^, 3, 5v] = 10"],
  ["4d6>=5f=1", [5, 1, 6, 3], "[5*, 1_, 6*, 3] = 1"],
  ["(1d2)d6", [6, 4, 5], "([2])d6[4, 5] = 9"],
  ["{1d6+1, 2d6}kh1", [2, 4, 5], "{([2]+1)d, [4, 5]} = 9"],
  ["{1d6+1}>=4", [3], "{([3]+1)*} = 1"],
  ["{2d6+1d3}kh2", [1, 5, 6], "{[1d, 5]+[3]} = 8"],
  ["floor((1d6+1)/2)", [4], "floor(([4]+1)/2) = 2"],
  ["round(-1d6/2)", [5], "round(-[5]/2) = -3"],
  // Explosions come before rerolls, and min before both.
  ["1d6!r", [1, 6], "[1r, 6] = 6"],
  ["1d6min3!", [6, 1], "[6!, 1] = 7"],
])("%s on %j", (text, faces, shown) => {
  expect(String(dice(text).roll({ random: showing(6, ...faces) }))).toBe(`${text}: ${shown}`);
});

test("a rule shows what went in and what came out", () => {
  const attack = dice("1d6").map((total) => total > 3 && dice("2d6"));
  expect(String(attack.roll({ random: showing(6, 4, 1, 2) }))).toBe("map(1d6): map([4] -> [1, 2]) = 3");
});

test("every face is given, with what became of it", () => {
  const plain = {
    sides: 6,
    exploded: false,
    rerolled: false,
    dropped: false,
    success: false,
    failure: false,
  };
  const roll = dice("2d6>=5f=2!prkh2").roll({ random: showing(6, 6, 1, 1, 2) });
  expect(JSON.parse(JSON.stringify(roll))).toEqual({
    notation: "2d6>=5f=2!prkh2",
    total: 0,
    faces: [
      { ...plain, rolled: 6, value: 6, exploded: true, success: true },
      { ...plain, rolled: 1, value: 0, dropped: true },
      { ...plain, rolled: 1, value: 1, rerolled: true },
      { ...plain, rolled: 2, value: 2, failure: true },
    ],
  });
  expect([roll, roll.faces, ...roll.faces].every(Object.isFrozen)).toBe(true);
});

test("the faces of a dropped member of a group are dropped", () => {
  const { faces } = dice("1d6+{2d6, 1d6}kl1").roll({ random: showing(6, 1, 4, 5, 2) });
  expect(faces.map(({ dropped }) => dropped)).toEqual([false, true, true, false]);
});

test("a seed's roll never changes", () => {
  const rolled = dice("4d6!kh3 + 1d1000000");
  expect(String(rolled.roll({ seed: 7 }))).toMatchInlineSnapshot(
    `"4d6!kh3+1d1000000: [4, 1d, 5, 3]+[677055] = 677067"`,
  );
  expect(rolled.roll({ seed: "7" })).toEqual(rolled.roll({ random: seededRandom(7) }));
  expect(rolled.roll({ seed: 8 })).not.toEqual(rolled.roll({ seed: 7 }));
});

test("a roll that does not end is stopped", () => {
  const tooMany = expect.objectContaining({ code: "limit-exceeded", limit: 100_000 });
  expect(dice("100000d1").rollTotal()).toBe(100_000);
  expect(() => dice("100001d1").rollTotal()).toThrow(tooMany);
  expect(() => dice("1d6!").roll({ random: () => 0.99 })).toThrow(tooMany);
});

test.each([
  ["3d6u", [2, 2, 5, 2, 5, 1], "3d6u: [2, 2r, 2r, 5, 5r, 1] = 8"],
  ["4d6kh3sd", [2, 6, 1, 4], "4d6kh3sd: [6, 4, 2, 1d] = 12"],
  ["3d6s", [2, 6, 1], "3d6sa: [1, 2, 6] = 9"],
  ["3d6cs>4cf", [5, 1, 4], "3d6cs>4cf: [5**, 1__, 4] = 10"],
  ["2d6kh1cf", [1, 3], "2d6kh1cf: [1d, 3] = 3"],
])("%s falling as %j prints as %s", (text, faces, printed) => {
  expect(`${dice(text).roll({ random: showing(6, ...faces) })}`).toBe(printed);
});
