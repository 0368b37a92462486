import { describeOutcome } from "../describe.js";
import { parseFen } from "../fen.js";
import { Game } from "../game.js";
import { resolveRules } from "../rules.js";
import { quote, RulesError } from "../rules-error.js";
import { type GameRecord, MAX_LENGTH, OWN_TAGS, resultOf, VERSION } from "./game-record.js";
import { asResult, type Token, tokensOf } from "./tokens.js";

/** A record's tags, by their name in lower case. */
type Tags = ReadonlyMap<string, Token>;

/**
 * Reads a record and replays its game, so that undo, repetitions and the capture clock work as before.
 * @throws {@link RulesError} `bad-record`, with the `line` at fault; `newer-version`; `limit-exceeded` past
 * ten million characters.
 */
export function loadRecord(text: string): GameRecord {
  if (typeof text !== "string")
    throw new RulesError("invalid-argument", `A record is text, not ${quote(text)}.`);
  if (text.length > MAX_LENGTH) {
    throw new RulesError(
      "limit-exceeded",
      `A record has at most ${MAX_LENGTH} characters, not ${text.length}.`,
    );
  }
  const { tags, body } = split(text);
  const rules = readTag(tags.get("rules"), resolveRules);
  const game = readTag(tags.get("fen"), (fen) => new Game({ fen, rules }));
  const comments = replay(game, body);
  conclude(game, tags, body, text);

  const others = [...tags].filter(([name]) => !OWN_TAGS.includes(name));
  return Object.freeze({
    game,
    player1: tags.get("player1")?.text,
    player2: tags.get("player2")?.text,
    date: tags.get("date")?.text,
    tags: Object.freeze(Object.fromEntries(others.map(([, tag]) => [tag.name, tag.text]))),
    comments: Object.freeze(comments),
  });
}

function split(text: string): { tags: Tags; body: Token[] } {
  const tags = new Map<string, Token>();
  const body: Token[] = [];
  for (const token of tokensOf(text)) {
    const name = token.name.toLowerCase();
    if (token.kind !== "tag") {
      if (!tags.has("junglerecord")) break;
      body.push(token);
    } else if (body.length > 0) throw damaged(token, "A tag follows the moves, but a record holds one game.");
    else if (tags.has(name)) throw damaged(token, `The tag ${token.name} is given twice.`);
    else tags.set(name, name === "junglerecord" ? requireVersion(token) : token);
  }
  if (tags.has("junglerecord")) return { tags, body };
  throw damaged({ line: 1 }, `This is not a game record: it lacks the tag [JungleRecord "${VERSION}"].`);
}

function requireVersion(tag: Token): Token {
  if (!/^[1-9]\d*$/.test(tag.text.trim())) throw damaged(tag, `${quote(tag.text)} is not a version.`);
  if (Number(tag.text) <= VERSION) return tag;
  const cause = `This record is of version ${Number(tag.text)}, and this release reads up to version ${VERSION}.`;
  throw new RulesError("newer-version", `${cause} Upgrade to open it.`, tag.line);
}

/** Plays the moves, and returns the comments. */
function replay(game: Game, body: Token[]): Record<number, string> {
  const comments: Record<number, string> = {};
  let { moveNumber } = parseFen(game.startFen);
  let plies = 0;
  let hasEnded = false;
  for (const token of body) {
    const { kind, text } = token;
    if (kind === "comment") {
      if (text !== "") comments[plies] = plies in comments ? `${comments[plies]} ${text}` : text;
    } else if (hasEnded) throw damaged(token, `${quote(text)} follows the result, which ends a record.`);
    else if (kind === "result") hasEnded = true;
    else if (kind === "number") {
      if (Number(text) !== moveNumber)
        throw damaged(token, `Expected move ${moveNumber}, found move ${text}.`);
    } else {
      const place = `Move ${moveNumber}${game.turn === "player1" ? "." : "..."} ${quote(text)} cannot be played.`;
      if (blame(token, place, () => game.play(text)).player === "player2") moveNumber++;
      plies++;
    }
  }
  return comments;
}

/** Declares a resignation or an agreed draw, and checks that every statement of the result agrees. */
function conclude(game: Game, tags: Tags, body: Token[], text: string): void {
  const result = body.find(({ kind }) => kind === "result");
  if (!result) {
    const line = text.trimEnd().split(/\r\n?|\n/).length;
    throw damaged({ line }, "The record is cut short: it must end with 1-0, 0-1, 1/2-1/2 or *.");
  }
  const stated = tags.get("result");
  if (stated && asResult(stated.text) !== result.text) {
    throw damaged(
      stated,
      `The Result tag says ${quote(stated.text)}, but the moves end with ${result.text}.`,
    );
  }

  const onBoard = game.outcome ? describeOutcome(game.outcome) : "The game is not over.";
  if (!game.outcome && result.text === "1/2-1/2") game.agreeDraw();
  else if (!game.outcome && result.text !== "*") game.resign(result.text === "1-0" ? "player2" : "player1");
  if (resultOf(game.outcome) !== result.text) {
    throw damaged(result, `The result ${result.text} does not fit the moves. ${onBoard}`);
  }
  const termination = tags.get("termination");
  if (termination && termination.text.trim().toLowerCase() !== game.outcome?.reason) {
    throw damaged(
      termination,
      `The termination ${quote(termination.text)} does not fit the moves. ${onBoard}`,
    );
  }
}

function readTag<Value>(tag: Token | undefined, read: (text?: string) => Value): Value {
  return tag ? blame(tag, `The ${tag.name} tag is wrong.`, () => read(tag.text)) : read();
}

function blame<Value>(token: Token, place: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw damaged(token, `${place} ${(error as RulesError).message}`);
  }
}

const damaged = ({ line }: { line: number }, message: string) => new RulesError("bad-record", message, line);
