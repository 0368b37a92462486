import { parseFen, START_FEN } from "../fen.js";
import { requireGame } from "../game.js";
import { formatRules } from "../rules.js";
import { quote, RulesError, requireOptions } from "../rules-error.js";
import { escapeText } from "./escapes.js";
import { type GameRecord, MAX_LENGTH, OWN_TAGS, resultOf, TAG_NAME, VERSION } from "./game-record.js";

const LINE_WIDTH = 80;

/**
 * Writes a game as text in the manner of PGN, which `loadRecord` restores. Moves that were undone are left out.
 * @throws {@link RulesError} `invalid-argument` for a tag or comment that the record could not hold,
 * `limit-exceeded` past ten million characters.
 */
export function saveRecord(record: GameRecord): string {
  if (typeof record === "object" && record !== null && "startFen" in record) {
    throw invalid("Give the game in an object: saveRecord({ game }).");
  }
  requireOptions(record, ["game", "player1", "player2", "date", "tags", "comments"]);
  requireGame(record.game);
  const text = `${tagLines(record).join("\n")}\n\n${wrap(moveText(record)).join("\n")}\n`;
  if (text.length <= MAX_LENGTH) return text;
  throw new RulesError(
    "limit-exceeded",
    `A record has at most ${MAX_LENGTH} characters, not ${text.length}.`,
  );
}

function tagLines({ game, player1, player2, date, tags = {} }: GameRecord): string[] {
  const taken = new Set(OWN_TAGS);
  for (const name of Object.keys(tags)) {
    if (!new RegExp(`^${TAG_NAME}$`, "u").test(name)) throw invalid(`${quote(name)} cannot name a tag.`);
    if (taken.has(name.toLowerCase())) throw invalid(`The record already has a tag ${quote(name)}.`);
    taken.add(name.toLowerCase());
  }
  const all = {
    JungleRecord: String(VERSION),
    Player1: player1,
    Player2: player2,
    Date: date,
    ...tags,
    Rules: formatRules(game.rules),
    FEN: game.startFen === START_FEN ? undefined : game.startFen,
    Result: resultOf(game.outcome),
    Termination: game.outcome?.reason,
  };
  return Object.entries(all)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `[${name} "${escapeText(requireText(value, `The tag ${name}`), '"')}"]`);
}

/** The pieces of the move text that no line break splits. */
function moveText({ game, comments = {} }: GameRecord): string[] {
  const { history } = game;
  const stray = Object.keys(comments).find(
    (key) => !/^(0|[1-9]\d*)$/.test(key) || Number(key) > history.length,
  );
  if (stray !== undefined) {
    throw invalid(`A comment follows ply ${stray}, but the game's plies go from 0 to ${history.length}.`);
  }
  const commentAfter = (plies: number) => {
    const text = requireText(comments[plies] ?? "", `Comment ${plies}`).trim();
    return text === "" ? [] : [`{${escapeText(text, "}")}}`];
  };

  const words = commentAfter(0);
  let { moveNumber } = parseFen(game.startFen);
  history.forEach((move, index) => {
    if (move.player === "player1") words.push(`${moveNumber}. ${move}`);
    else {
      words.push(index === 0 || commentAfter(index).length > 0 ? `${moveNumber}... ${move}` : `${move}`);
      moveNumber++;
    }
    words.push(...commentAfter(index + 1));
  });
  return [...words, resultOf(game.outcome)];
}

function wrap([first, ...words]: string[]): string[] {
  const lines = [first];
  for (const word of words) {
    if (lines[lines.length - 1].length + 1 + word.length > LINE_WIDTH) lines.push(word);
    else lines[lines.length - 1] += ` ${word}`;
  }
  return lines;
}

function requireText(value: unknown, name: string): string {
  if (typeof value === "string") return value;
  throw invalid(`${name} must be text, not ${quote(value)}.`);
}

const invalid = (message: string) => new RulesError("invalid-argument", message);
