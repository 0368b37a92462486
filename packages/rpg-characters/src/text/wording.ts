const MAX_QUOTED = 60;

/** One decimal, as C's `%.1f` prints it: an exact tie goes to the even digit. For values of 0 or more. */
export function tenths(value: number): string {
  // The only ties that a double can hold are .25 and .75, and `toFixed` takes both upward.
  return value % 1 === 0.25 ? `${Math.floor(value)}.2` : value.toFixed(1);
}

/** `1 turn`, `2 turns`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Shows any value in a message, briefly and on one line. */
export function quote(value: unknown): string {
  if (typeof value === "string") {
    return JSON.stringify(value.length > MAX_QUOTED ? `${value.slice(0, MAX_QUOTED)}…` : value);
  }
  if (typeof value === "function") return "a function";
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null) return String(value);
  return Array.isArray(value) ? "a list" : "an object";
}

/** The same for two spellings of a name that look alike: accents composed or not, any kind of space. */
export function plain(name: string): string {
  return name.normalize().trim().replace(/\s+/g, " ");
}

/** Like `plain`, and the same in any letter case. */
export function folded(name: string): string {
  return plain(name).toLowerCase();
}

/** Orders by code unit, which is the same in every locale. */
export const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);
