// The faults that the shapes do not catch. They are reported together with those, so nothing here may assume
// that the file has the right shape.

import { MAX_DEFINITIONS, MAX_FORMULA_LENGTH } from "../errors/limits.js";
import { isRecord } from "../errors/require.js";
import { suggest } from "../errors/suggest.js";
import type { Document } from "../json/document.js";
import type { Path } from "../json/scan-json.js";
import { quote } from "../text/wording.js";
import { STATS } from "../values/stat.js";
import { type Catalog, type GameContent, Index, SINGULAR } from "./content.js";
import { faultsOfFormula, type Scope } from "./formula.js";

/** A place in the file, which may hold anything or nothing. */
class Field {
  constructor(
    readonly document: Document,
    readonly value: unknown,
    readonly path: Path,
  ) {}

  get(key: string): Field {
    return new Field(this.document, isRecord(this.value) ? this.value[key] : undefined, [...this.path, key]);
  }

  each(key: string): Field[] {
    const { value, path } = this.get(key);
    const entries = Array.isArray(value) ? value.slice(0, MAX_DEFINITIONS) : [];
    return entries.map((entry, index) => new Field(this.document, entry, [...path, index]));
  }

  has(key: string): boolean {
    return this.get(key).value !== undefined;
  }

  get text(): string | undefined {
    return typeof this.value === "string" ? this.value : undefined;
  }

  fault(message: string): void {
    this.document.add(this.path, message);
  }

  unknown(what: string, choices: () => Iterable<string>): void {
    const { text = "" } = this;
    this.document.add(this.path, `Unknown ${what} ${quote(text)}.`, () => suggest(text, choices()));
  }
}

/** Of a definition, references only need an item's slot. */
type Known = Record<keyof GameContent, Index<{ slot?: string | undefined }>>;

export function checkMeaning(document: Document, base: Catalog): void {
  const file = new Field(document, document.data, []);
  const names = (kind: keyof GameContent) => checkNames(file, kind, base);
  const known: Known = {
    classes: names("classes"),
    abilities: names("abilities"),
    items: names("items"),
    effects: names("effects"),
  };
  checkFormula(file.get("experienceCurve"), "level");
  for (const entry of file.each("classes")) checkClass(entry, known);
  for (const entry of file.each("abilities")) checkAbility(entry, known);
  for (const entry of file.each("effects")) checkEffect(entry);
  for (const entry of file.each("items")) checkModifiers(entry);
  checkSlots(file, base);
}

/** `Weapon` beside `weapon` would be a second slot, which no one means. */
function checkSlots(file: Field, base: Catalog): void {
  const allowed = new Set(file.each("slots").flatMap(({ text }) => text ?? []));
  const spellings = new Index<string>();
  for (const { slot } of Object.values(base.items.toRecord())) spellings.set(slot, slot);
  for (const entry of file.each("items")) {
    const slot = entry.get("slot");
    if (slot.text === undefined) continue;
    const earlier = spellings.get(slot.text) ?? slot.text;
    if (Array.isArray(file.get("slots").value) && !allowed.has(slot.text)) {
      slot.unknown("slot", () => allowed);
    } else if (earlier !== slot.text) {
      slot.fault(`An earlier item spells this slot ${quote(earlier)}. Use one spelling.`);
    } else {
      spellings.set(earlier, earlier);
    }
  }
}

function checkNames(file: Field, kind: keyof GameContent, base: Catalog): Known[keyof GameContent] {
  const known: Known[keyof GameContent] = new Index();
  for (const name of base[kind].names()) known.set(name, { slot: base.items.get(name)?.slot });
  for (const entry of file.each(kind)) {
    const name = entry.get("name");
    if (name.text === undefined) continue;
    if (known.get(name.text)) name.fault(`Another ${SINGULAR[kind]} is already named ${quote(name.text)}.`);
    else known.set(name.text, { slot: entry.get("slot").text });
  }
  return known;
}

function checkClass(entry: Field, known: Known): void {
  checkFormula(entry.get("attackPower"), "character");
  checkFormula(entry.get("experienceCurve"), "level");
  for (const stat of STATS) checkFormula(entry.get("growth").get(stat), "level");
  for (const name of entry.each("abilities")) checkReference(name, "abilities", known);
  for (const unlock of entry.each("unlocks")) checkReference(unlock.get("ability"), "abilities", known);
  const filled = new Set<string>();
  for (const name of entry.each("equipment")) {
    const slot = checkReference(name, "items", known)?.slot;
    if (slot === undefined) continue;
    if (filled.has(slot)) name.fault(`An earlier item already fills the slot ${quote(slot)}.`);
    filled.add(slot);
  }
}

function checkAbility(entry: Field, known: Known): void {
  const damage = entry.get("damage");
  if (damage.text !== undefined) damage.fault('A formula goes under "power". "damage" takes a plain number.');
  if (entry.has("damage") && entry.has("power"))
    entry.fault('An ability takes "damage" or "power", not both.');
  for (const key of ["power", "heal"]) checkFormula(entry.get(key), "pair");
  for (const name of [...entry.each("effects"), ...entry.each("cures")])
    checkReference(name, "effects", known);
}

function checkEffect(entry: Field): void {
  for (const key of ["damagePerTurn", "healPerTurn", "manaPerTurn"]) checkFormula(entry.get(key), "pair");
  const { value: maxStacks = 1 } = entry.get("maxStacks");
  if (entry.get("repeat").value === "refresh" && maxStacks !== 1) {
    entry.get("maxStacks").fault('Only an effect whose "repeat" is "stack" can have a "maxStacks" above 1.');
  }
  checkModifiers(entry);
}

function checkModifiers(entry: Field): void {
  for (const modifier of entry.each("modifiers")) {
    if (isRecord(modifier.value) && !modifier.has("flat") && !modifier.has("percent")) {
      modifier.fault('A modifier needs "flat", "percent" or both.');
    }
  }
}

function checkFormula(field: Field, scope: Scope): void {
  if (field.text === undefined || field.text.length > MAX_FORMULA_LENGTH) return;
  for (const message of faultsOfFormula(field.text, scope)) field.fault(message);
}

function checkReference(field: Field, kind: keyof GameContent, known: Known) {
  if (field.text === undefined) return undefined;
  const found = known[kind].get(field.text);
  if (!found) field.unknown(SINGULAR[kind], () => known[kind].names());
  return found;
}
