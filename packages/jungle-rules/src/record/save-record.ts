import { parseFen, pliesBefore, START_FEN } from "../fen.js";
import { GameTree } from "../game-tree.js";
import { isAnnotated } from "../move-node.js";
import { DECLARED, isSameOutcome } from "../outcome.js";
import { formatRules } from "../rules.js";
import { quote, RulesError } from "../rules-error.js";
import { escapeText } from "./escapes.js";
import {
  type GameRecord,
  MAX_LENGTH,
  OWN_TAGS,
  requireRecord,
  requireText,
  resultOf,
  TAG_NAME,
  tooLong,
} from "./game-record.js";
import { declaredOutcome, fitsOutcome, isOfVersion1, terminationOf } from "./termination.js";
import { writeMoves } from "./write-moves.js";

const LINE_WIDTH = 80;

/**
 * Writes a game as text in the manner of PGN, which `loadRecord` restores, in the oldest version that holds it.
 * Moves that were undone are left out, unless the annotations have a mark or a variation on them.
 * @throws {@link RulesError} `invalid-argument` for a tag, comment or annotation that the record could not hold,
 * `limit-exceeded` past ten million characters.
 */
export function saveRecord(record: GameRecord): string {
  requireRecord(record);
  const tree = new GameTree(record);
  const { startFen, outcome } = record.game;
  const termination = terminationText(record);
  const nodes = [...tree.walk()];
  const isPlain = nodes.length === tree.mainLine().length && !nodes.some(isAnnotated);
  const version = isPlain && (termination === undefined || isOfVersion1(termination)) ? 1 : 2;
  const moves = writeMoves(tree, pliesBefore(parseFen(startFen)), version);
  const text = `${tagLines(record, version, termination).join("\n")}\n\n${wrap([...moves, resultOf(outcome)]).join("\n")}\n`;
  if (text.length > MAX_LENGTH) throw tooLong();
  return text;
}

function terminationText({ game: { outcome }, termination }: GameRecord): string | undefined {
  const text = termination === undefined ? "" : requireText(termination?.text, "termination.text").trim();
  if (text === "" || !isSameOutcome(termination?.outcome, outcome)) return outcome && terminationOf(outcome);
  const isDeclared = outcome !== undefined && DECLARED.includes(outcome.reason);
  if (isDeclared ? isSameOutcome(declaredOutcome(outcome.winner, text), outcome) : fitsOutcome(text, outcome))
    return text;
  throw invalid(`The termination ${quote(text)} would read back as another outcome than the game's.`);
}

function tagLines(record: GameRecord, version: number, termination: string | undefined): string[] {
  const { game, player1, player2, date, tags = {} } = record;
  const taken = new Set(OWN_TAGS);
  for (const name of Object.keys(tags)) {
    if (!new RegExp(`^${TAG_NAME}$`, "u").test(name)) throw invalid(`${quote(name)} cannot name a tag.`);
    if (taken.has(name.toLowerCase())) throw invalid(`The record already has a tag ${quote(name)}.`);
    taken.add(name.toLowerCase());
  }
  const all = {
    JungleRecord: String(version),
    Player1: player1,
    Player2: player2,
    Date: date,
    ...tags,
    Rules: formatRules(game.rules),
    FEN: game.startFen === START_FEN ? undefined : game.startFen,
    Result: resultOf(game.outcome),
    Termination: termination,
  };
  return Object.entries(all)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `[${name} "${escapeText(requireText(value, `The tag ${name}`), '"')}"]`);
}

function wrap([first, ...words]: string[]): string[] {
  const lines = [first];
  for (const word of words) {
    if (lines[lines.length - 1].length + 1 + word.length > LINE_WIDTH) lines.push(word);
    else lines[lines.length - 1] += ` ${word}`;
  }
  return lines;
}

const invalid = (message: string) => new RulesError("invalid-argument", message);
