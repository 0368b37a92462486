import { folded, quote } from "./text.js";

const MAX_LISTED = 20;
const MAX_COMPARED = 500;

/** What to say after "unknown name": the likely spelling, or else the choices if they are few. */
export function suggest(name: string, choices: Iterable<string>): string {
  const known: string[] = [];
  for (const choice of choices) if (known.push(choice) === MAX_COMPARED) break;

  const typed = folded(name);
  let best: string | undefined;
  let fewestEdits = typed.length < 6 ? 2 : 3;
  for (const choice of known) {
    if (Math.abs(choice.length - typed.length) >= fewestEdits) continue;
    const edits = editsBetween(typed, folded(choice));
    if (edits < Math.min(fewestEdits, typed.length)) [best, fewestEdits] = [choice, edits];
  }
  if (best !== undefined) return ` Did you mean ${quote(best)}?`;
  if (known.length === 0 || known.length > MAX_LISTED) return "";
  return ` Choose from: ${known.map((choice) => quote(choice).slice(1, -1)).join(", ")}.`;
}

/** Counts insertions, deletions, replacements and swaps of neighbours. */
function editsBetween(a: string, b: string): number {
  let older: number[] = [];
  let above = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + Number(a[i - 1] !== b[j - 1]));
      if (a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) row[j] = Math.min(row[j], older[j - 2] + 1);
    }
    [older, above] = [above, row];
  }
  return above[b.length];
}
