/**
 * The chance of each sum of the `kept` highest of `count` dice, from the lowest sum up.
 *
 * Goes down the faces, deciding at each how many of the dice still open show it. Once `kept` dice are placed,
 * the sum is known whatever the rest show.
 */
export function keepHighest(count: number, sides: number, kept: number): Float64Array {
  const emptySums = () => new Float64Array(kept * sides + 1);
  const finished = emptySums();
  // open[placed][sum] is the chance that `placed` dice are above the current face, and add up to `sum`.
  const open = Array.from({ length: kept }, emptySums);
  open[0][0] = 1;

  for (let face = sides; face >= 1; face--) {
    const showing = binomials(count, face);
    // Dice only move to a later row, so going backwards reads each row before it changes.
    for (let placed = kept - 1; placed >= 0; placed--) {
      const chances = showing[count - placed];
      const missing = kept - placed;
      const enough = chances.subarray(missing).reduce((total, chance) => total + chance, 0);
      for (let sum = placed * (face + 1); sum <= placed * sides; sum++) {
        const chance = open[placed][sum];
        finished[sum + missing * face] += chance * enough;
        for (let more = 1; more < missing; more++) {
          open[placed + more][sum + more * face] += chance * chances[more];
        }
        open[placed][sum] = chance * chances[0];
      }
    }
  }
  return finished.subarray(kept);
}

/** `[dice][hits]` is the chance that `hits` of `dice` dice with `sides` sides show their top face. */
function binomials(maxDice: number, sides: number): Float64Array[] {
  const rows = [Float64Array.of(1)];
  for (let dice = 1; dice <= maxDice; dice++) {
    const row = new Float64Array(dice + 1);
    rows[dice - 1].forEach((chance, hits) => {
      row[hits] += (chance * (sides - 1)) / sides;
      row[hits + 1] = chance / sides;
    });
    rows.push(row);
  }
  return rows;
}
