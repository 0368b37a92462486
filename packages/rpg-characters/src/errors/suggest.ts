import { folded, quote } from "../text/wording.js";

const MAX_LISTED = 20;
const MAX_COMPARED = 500;

/** What to say after "unknown name": the likely spelling, or else the choices if they are few. */
export function suggest(name: string, choices: Iterable<string>): string {
  const known: string[] = [];
  for (const choice of choices) if (known.push(choice) === MAX_COMPARED) break;

  const typed = folded(name);
  const spellings = known.map(folded);
  const mostEdits = Math.min(typed.length < 6 ? 1 : 2, typed.length - 1);
  for (let edits = 0; edits <= mostEdits; edits++) {
    const index = spellings.findIndex((spelling) => isWithin(edits, typed, spelling));
    if (index >= 0) return ` Did you mean ${quote(known[index])}?`;
  }
  if (known.length === 0 || known.length > MAX_LISTED) return "";
  return ` Choose from: ${known.map((choice) => quote(choice).slice(1, -1)).join(", ")}.`;
}

/** Whether so many insertions, deletions, replacements or swaps of neighbours can turn `a` into `b`. */
function isWithin(edits: number, a: string, b: string): boolean {
  if (a === b) return true;
  if (edits === 0 || Math.abs(a.length - b.length) > edits) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  const skipping = (ofA: number, ofB: number) => isWithin(edits - 1, a.slice(at + ofA), b.slice(at + ofB));
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at];
  return skipping(1, 0) || skipping(0, 1) || skipping(1, 1) || (isSwap && skipping(2, 2));
}
