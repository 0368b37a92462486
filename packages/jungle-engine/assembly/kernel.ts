// The network's arithmetic in AssemblyScript, eight 16-bit lanes at a time. `src/evaluation/kernel.ts` says what
// each function gives, in plain loops. Places and lengths count lanes, and a length is a multiple of eight.

const LANES: usize = 8;

function read(lane: usize): v128 {
  return v128.load(lane << 1);
}

function write(lane: usize, value: v128): void {
  v128.store(lane << 1, value);
}

export function exchange(target: usize, source: usize, removed: usize, added: usize, length: usize): void {
  for (let at: usize = 0; at < length; at += LANES) {
    write(target + at, i16x8.add(i16x8.sub(read(source + at), read(removed + at)), read(added + at)));
  }
}

export function weigh(units: usize, twins: usize, weights: usize, length: usize): i32 {
  let totals = i32x4.splat(0);
  for (let at: usize = 0; at < length; at += LANES) {
    const both = i16x8.add_sat_s(activate(read(units + at)), activate(read(twins + at)));
    totals = i32x4.add(totals, i32x4.dot_i16x8_s(both, read(weights + at)));
  }
  const first = i32x4.extract_lane(totals, 0) + i32x4.extract_lane(totals, 1);
  return first + i32x4.extract_lane(totals, 2) + i32x4.extract_lane(totals, 3);
}

function activate(sums: v128): v128 {
  const positive = i16x8.max_s(sums, i16x8.splat(0));
  return i16x8.q15mulr_sat_s(positive, positive);
}
