import { ArenaError } from "../arena-error.js";
import { requireText, show } from "../checks.js";
import type { Fighter } from "../fighter.js";
import { buildFighter } from "./build-fighter.js";
import { tidy } from "./cells.js";
import { FIELDS, type FighterField, fieldNamed, REQUIRED_FIELDS } from "./fields.js";

const MAX_LENGTH = 10_000;

/**
 * Reads a fighter from one line: a name, hit points and damage, then any of a roster's other columns as
 * `column=value`, all set apart by commas. For example `Troll, 200, 2d8+3, armour=2, miss=15%`.
 * @throws {@link ArenaError} `bad-fighter`, naming the part at fault; `invalid-argument` for what is no
 * text; `limit-exceeded`.
 */
export function parseFighter(text: string): Fighter {
  const title = `Fighter ${show(requireText(text, "A fighter's text", MAX_LENGTH))}`;
  const fail = (reason: string): never => {
    throw new ArenaError("bad-fighter", `${title}: ${reason}.`);
  };
  // The commas inside a table's braces are its own.
  const parts = text.split(/,(?![^{]*})/).map(tidy);
  if (parts.length < REQUIRED_FIELDS.length)
    fail("Expected a name, hit points and damage, as in Troll,200,2d8+3");

  const texts = new Map<FighterField, string>(REQUIRED_FIELDS.map((field, index) => [field, parts[index]]));
  for (const part of parts.slice(REQUIRED_FIELDS.length).filter(Boolean)) {
    const [, word, value] = /^([^=]*)=?(.*)$/.exec(part) as string[];
    const field =
      fieldNamed(word) ??
      fail(
        `${show(part)} is unknown. After the damage, write any of ${FIELDS.slice(REQUIRED_FIELDS.length).join("=, ")}=`,
      );
    if (texts.has(field)) fail(`${field} is given twice`);
    const isFlag = field === "feminine" && word === part;
    texts.set(field, isFlag ? "yes" : tidy(value) || fail(`${field} needs a value`));
  }
  return buildFighter("bad-fighter", (field) => ({
    text: texts.get(field) ?? "",
    place: `${title}, ${field}`,
  }));
}
