import { ArenaError } from "../arena-error.js";
import { requireText, show } from "../checks.js";
import type { Fighter } from "../fighter.js";
import { buildFighter } from "./build-fighter.js";
import { tidy } from "./cells.js";
import { FIELDS, type FighterField, FLAGS, fieldNamed, REQUIRED_FIELDS } from "./fields.js";

const MAX_LENGTH = 10_000;

/**
 * Reads a fighter from one line: a name, hit points and damage, then any of a roster's other columns as
 * `column=value`, all set apart by commas. For example `Troll, 200, 2d8+3, armour=2, miss=15%` or
 * `Knight, 44, 2d6+4, hit=+7, ac=16, attacks=2, advantage`.
 * @throws {@link ArenaError} `bad-fighter`, naming the part at fault; `invalid-argument` for what is no
 * text; `limit-exceeded`.
 */
export function parseFighter(text: string): Fighter {
  const title = `Fighter ${show(requireText(text, "A fighter's text", MAX_LENGTH))}`;
  const fail = (reason: string): never => {
    throw new ArenaError("bad-fighter", `${title}: ${reason}.`);
  };
  const parts = partsOf(text).map(tidy);
  if (parts.length < REQUIRED_FIELDS.length)
    fail("Expected a name, hit points and damage, as in Troll,200,2d8+3");

  const texts = new Map<FighterField, string>(REQUIRED_FIELDS.map((field, index) => [field, parts[index]]));
  for (const part of parts.slice(REQUIRED_FIELDS.length).filter(Boolean)) {
    const [, word, value] = /^([^=]*)=?(.*)$/.exec(part) as string[];
    const field =
      fieldNamed(word) ?? fail(`${show(part)} is unknown. After the damage, write any of ${optionalParts()}`);
    if (texts.has(field)) fail(`${field} is given twice`);
    const isFlag = FLAGS.includes(field) && word === part;
    texts.set(field, isFlag ? "yes" : tidy(value) || fail(`${field} needs a value`));
  }
  const entryOf = (field: FighterField) => ({ text: texts.get(field) ?? "", place: `${title}, ${field}` });
  return buildFighter("bad-fighter", title, entryOf);
}

/** Splits at commas, except those within the brackets of the damage: `{0:1, 10:3}`, `max(1, 1d4-1)`. */
function partsOf(text: string): string[] {
  const parts = text.split(/,(?![^{]*})/);
  const at = REQUIRED_FIELDS.indexOf("damage");
  const isOpen = (part: string) => part.split(/[({]/).length > part.split(/[)}]/).length;
  while (parts.length > at + 1 && isOpen(parts[at])) parts.splice(at, 2, `${parts[at]},${parts[at + 1]}`);
  return parts;
}

function optionalParts(): string {
  return FIELDS.slice(REQUIRED_FIELDS.length)
    .map((field) => (FLAGS.includes(field) ? field : `${field}=`))
    .join(", ");
}
