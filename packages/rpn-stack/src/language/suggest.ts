import { type Advice, quote } from "../rpn-error.js";

/** Names the candidate that `name` is most likely a slip for, if any is near enough. */
export function suggest(name: string, candidates: Iterable<string>): Advice | undefined {
  let nearest: string | undefined;
  let tooFar = Math.min(Math.floor(name.length / 3), 2) + 1;
  for (const candidate of candidates) {
    if (candidate === name || Math.abs(candidate.length - name.length) >= tooFar) continue;
    const edits = editDistance(name.toLowerCase(), candidate.toLowerCase());
    if (edits < tooFar) [nearest, tooFar] = [candidate, edits];
  }
  return nearest === undefined ? undefined : { hint: `Did you mean ${quote(nearest)}?` };
}

/** An edit adds, drops or changes a character, or swaps two neighbours. */
function editDistance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const [above, row] = [rows[i - 1], [i]];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1));
      if (a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
    }
    rows.push(row);
  }
  return rows[a.length][b.length];
}
