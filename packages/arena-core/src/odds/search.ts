/**
 * The first whole number from `min` to `max` that passes `test`, or `max + 1`. All that follow it must pass
 * too. Strides outwards from `start`, so it tests little that lies far from both the start and the answer.
 */
export function firstWhere(
  test: (value: number) => boolean,
  min: number,
  max: number,
  start: number,
): number {
  let failing = min - 1;
  let passing = max + 1;
  for (let probe = start, stride = 1; passing - failing > 1; stride *= 2) {
    if (test(probe)) passing = probe;
    else failing = probe;

    if (passing > max) probe = Math.min(max, failing + stride);
    else if (failing < min) probe = Math.max(min, passing - stride);
    else probe = Math.floor((failing + passing) / 2);
  }
  return passing;
}
