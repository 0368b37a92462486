// The tuner's arithmetic in AssemblyScript, four floats at a time. `src/tuning/vectors.ts` says what each function
// does. Places and lengths count floats, and a length is a multiple of sixteen.

const LANES: usize = 4;
/** Most of the time goes into adding rows, which is done four vectors at a time. */
const BLOCK: usize = 4 * LANES;

function read(place: usize): v128 {
  return v128.load(place << 2);
}

function write(place: usize, value: v128): void {
  v128.store(place << 2, value);
}

function addTo(place: usize, value: v128): void {
  write(place, f32x4.add(read(place), value));
}

function rowAt(rows: usize, entry: usize, length: usize): usize {
  return rows + load<u32>(entry << 2) * length;
}

function times(vector: v128, factor: f32): v128 {
  return f32x4.mul(vector, f32x4.splat(factor));
}

function positive(vector: v128): v128 {
  return f32x4.pmax(vector, f32x4.splat(0));
}

export function gather(target: usize, rows: usize, list: usize, count: usize, length: usize): void {
  for (let at: usize = 0; at < length; at += BLOCK) {
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let index: usize = 0; index < count; index++) {
      const row = rowAt(rows, list + index, length) + at;
      a = f32x4.add(a, read(row));
      b = f32x4.add(b, read(row + LANES));
      c = f32x4.add(c, read(row + 2 * LANES));
      d = f32x4.add(d, read(row + 3 * LANES));
    }
    write(target + at, a);
    write(target + at + LANES, b);
    write(target + at + 2 * LANES, c);
    write(target + at + 3 * LANES, d);
  }
}

export function scatter(source: usize, rows: usize, list: usize, count: usize, length: usize): void {
  for (let at: usize = 0; at < length; at += BLOCK) {
    const a = read(source + at);
    const b = read(source + at + LANES);
    const c = read(source + at + 2 * LANES);
    const d = read(source + at + 3 * LANES);
    for (let index: usize = 0; index < count; index++) {
      const row = rowAt(rows, list + index, length) + at;
      addTo(row, a);
      addTo(row + LANES, b);
      addTo(row + 2 * LANES, c);
      addTo(row + 3 * LANES, d);
    }
  }
}

export function weigh(sums: usize, outputs: usize, length: usize): f32 {
  let totals = f32x4.splat(0);
  for (let at: usize = 0; at < length; at += LANES) {
    const active = positive(read(sums + at));
    totals = f32x4.add(totals, f32x4.mul(f32x4.mul(active, active), read(outputs + at)));
  }
  const first = f32x4.extract_lane(totals, 0) + f32x4.extract_lane(totals, 1);
  return first + f32x4.extract_lane(totals, 2) + f32x4.extract_lane(totals, 3);
}

export function blame(sums: usize, outputs: usize, gradients: usize, slope: f32, length: usize): void {
  for (let at: usize = 0; at < length; at += LANES) {
    const active = positive(read(sums + at));
    const share = times(active, slope);
    addTo(gradients + at, f32x4.mul(share, active));
    write(sums + at, f32x4.mul(times(share, 2), read(outputs + at)));
  }
}

const MOMENTUM: f32 = 0.9;
const SMOOTHING: f32 = 0.99;
/** Keeps a step finite where there has been no gradient yet. */
const LEAST_SPREAD: f32 = 1e-3;
/** Keeps a mean from fading into the subnormal floats, on which arithmetic is very slow. */
const TRACE: f32 = 1e-15;

export function descend(values: usize, length: usize, spacing: usize, rate: f32, decay: f32): void {
  const gradients = values + spacing;
  const means = gradients + spacing;
  const squares = means + spacing;
  for (let at: usize = 0; at < length; at += LANES) {
    const gradient = f32x4.add(read(gradients + at), f32x4.splat(TRACE));
    const mean = blend(read(means + at), gradient, MOMENTUM);
    const square = blend(read(squares + at), f32x4.mul(gradient, gradient), SMOOTHING);
    const change = f32x4.div(times(mean, rate), f32x4.add(f32x4.sqrt(square), f32x4.splat(LEAST_SPREAD)));
    write(values + at, f32x4.sub(times(read(values + at), 1 - rate * decay), change));
    write(gradients + at, f32x4.splat(0));
    write(means + at, mean);
    write(squares + at, square);
  }
}

function blend(old: v128, fresh: v128, kept: f32): v128 {
  return f32x4.add(times(old, kept), times(fresh, 1 - kept));
}
