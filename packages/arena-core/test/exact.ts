// The odds of small duels by enumeration, in exact fractions: `[numerator, denominator]` of bigints. It
// shares nothing with the package: it follows both fighters' hit points at once, and applies the rules
// itself.
const ZERO = [0n, 1n];
const ONE = [1n, 1n];

function fraction(top, bottom) {
  let [a, b] = [top < 0n ? -top : top, bottom];
  while (b) [a, b] = [b, a % b];
  return [top / a, bottom / a];
}
const plus = ([a, b], [c, d]) => fraction(a * d + c * b, b * d);
const times = ([a, b], [c, d]) => fraction(a * c, b * d);
const over = (dividend, [c, d]) => times(dividend, [d, c]);
const rest = ([a, b]) => [b - a, b];
const percent = (count) => fraction(BigInt(count), 100n);

function toNumber([top, bottom]) {
  return Number(`${(top * 10n ** 330n) / bottom}e-330`);
}

/** A blow as a map from damage to chance. `miss`, `crit` and `multiplier` are in percent. */
function blowOf({ min, max, miss, crit, multiplier }, { armour }) {
  const chances = new Map([[0, percent(miss)]]);
  const each = over(rest(percent(miss)), [BigInt(max - min + 1), 1n]);
  for (let roll = min; roll <= max; roll++) {
    const critical = Number((BigInt(roll) * BigInt(multiplier)) / 100n);
    for (const [force, share] of [
      [roll, rest(percent(crit))],
      [critical, percent(crit)],
    ]) {
      const damage = Math.max(0, force - armour);
      chances.set(damage, plus(chances.get(damage) ?? ZERO, times(each, share)));
    }
  }
  return chances;
}

/**
 * When `first` starts, the mean of `score(left1, left2)` at the end of the duel, plus `perRound` for each
 * round.
 */
export function exactMean(first, second, score, perRound = 0) {
  const blows = [blowOf(first, second), blowOf(second, first)];
  const [idle1, idle2] = blows.map((blow) => blow.get(0));
  const known = new Map();

  /** The means from these hit points, when the first is to strike and when the second is. */
  function from(left1, left2) {
    if (left1 <= 0 || left2 <= 0) return new Array(2).fill([BigInt(score(left1, left2)), 1n]);
    const key = `${left1} ${left2}`;
    if (!known.has(key)) {
      const [moved1, moved2] = blows.map((blow, side) =>
        [...blow].reduce(
          (sum, [damage, chance]) => {
            if (damage === 0) return sum;
            return plus(
              sum,
              times(chance, side ? from(left1 - damage, left2)[0] : from(left1, left2 - damage)[1]),
            );
          },
          [BigInt(perRound), 1n],
        ),
      );
      // Blows that do nothing lead back here: x = moved1 + idle1 y, and y = moved2 + idle2 x.
      const x = over(plus(moved1, times(idle1, moved2)), rest(times(idle1, idle2)));
      known.set(key, [x, plus(moved2, times(idle2, x))]);
    }
    return known.get(key);
  }
  return toNumber(from(first.hitPoints, second.hitPoints)[0]);
}

/** When `first` starts, the chance that the duel ends in each round up to `last`. */
export function exactRounds(first, second, last) {
  const blows = [blowOf(first, second), blowOf(second, first)];
  const endings = [0];
  let states = new Map([[`${first.hitPoints} ${second.hitPoints}`, ONE]]);
  for (let round = 0; round < last; round++) {
    const next = new Map();
    for (const [key, reached] of states) {
      for (const [damage, chance] of blows[round % 2]) {
        const left = key.split(" ").map((points, side) => Number(points) - (side === round % 2 ? 0 : damage));
        const to = Math.min(...left) > 0 ? left.join(" ") : "over";
        next.set(to, plus(next.get(to) ?? ZERO, times(reached, chance)));
      }
    }
    endings.push(toNumber(next.get("over") ?? ZERO));
    next.delete("over");
    states = next;
  }
  return endings;
}
