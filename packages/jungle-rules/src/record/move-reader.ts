import { moveNumberAfter, parseFen, pliesBefore } from "../fen.js";
import type { Game } from "../game.js";
import { type Mark, parseMark } from "../marks.js";
import type { Move } from "../move.js";
import { numberTextAfter } from "../move-number.js";
import { quote, RulesError } from "../rules-error.js";
import { takeClockTime } from "./clock-times.js";
import { unescapeText } from "./escapes.js";
import { type AnnotatedMove, joinComments } from "./game-record.js";
import type { Token } from "./lexer.js";

/** A record's version, or `pgn` for another program's file, which has no JungleRecord tag. */
export type Dialect = 1 | 2 | "pgn";

type Entry = { -readonly [Name in keyof AnnotatedMove]: AnnotatedMove[Name] };

/** The main line, or a variation that is still open. */
interface Line {
  /** The token that opened the variation. */
  readonly opening?: Token;
  /** The move that was taken back to make room for the variation. */
  readonly replaced?: Move | undefined;
  /** The index of the line's last move, or while it has none, of the move before it. */
  last: number;
  length: number;
  /** What has been said ahead of the next move. */
  commentBefore?: string | undefined;
  /** Whether a variation has followed the line's last move. */
  hasVariation?: boolean;
}

/** Plays a record's moves on its game, token by token, and collects what is written about them. */
export class MoveReader {
  readonly comments: Record<number, string> = {};
  readonly moves: Entry[] = [];
  /** Whether `moves` holds more than the game and the comments do. */
  isAnnotated = false;
  result: Token | undefined;
  readonly #game: Game;
  readonly #dialect: Dialect;
  readonly #outerLines: Line[] = [];
  #line: Line = { last: -1, length: 0 };
  /** Plies since player 1's move 1. */
  #ply: number;
  /** Whether a comment here is about the next move: it follows that move's number, or a variation. */
  #isBeforeMove = false;

  constructor(game: Game, dialect: Dialect) {
    this.#game = game;
    this.#dialect = dialect;
    this.#ply = pliesBefore(parseFen(game.startFen));
  }

  read(token: Token): void {
    const { kind, text } = token;
    if (kind === "comment") this.#comment(text);
    else if (kind === "remark") this.addText(text);
    else if (kind === "mark") this.#mark(token);
    else if (kind === "tag")
      throw damaged(token, `The tag ${token.name} follows the moves, and must come before them.`);
    else if (this.result) throw damaged(token, `${quote(text)} follows the result, which ends a record.`);
    else {
      if (kind === "move") this.#play(token);
      else if (kind === "number") this.#checkNumber(token);
      else if (kind === "(") this.#open(token);
      else if (kind === ")") this.#close(token);
      else this.#finish(token);
      // Version 1 has comments after moves only.
      this.#isBeforeMove = kind === ")" || (kind === "number" && this.#dialect !== 1);
    }
  }

  /** Adds to the comment at the place that reading has reached. */
  addText(text: string): void {
    const line = this.#line;
    if (text === "") return;
    if (this.#isBeforeMove || (line.opening && line.length === 0)) {
      line.commentBefore = joinComments(line.commentBefore, text);
      return;
    }
    const move = this.#lastMove;
    if (move && line.hasVariation) {
      move.commentAfter = joinComments(move.commentAfter, text);
      return;
    }
    const comment = joinComments(move ? move.comment : this.comments[0], text) as string;
    if (move) move.comment = comment;
    if (!line.opening) this.comments[line.length] = comment;
  }

  get #lastMove(): Entry | undefined {
    return this.#line.length > 0 ? this.moves[this.#line.last] : undefined;
  }

  #comment(written: string): void {
    const move = this.#lastMove;
    let text = written;
    if (this.#dialect !== 1 && move && move.clockMs === undefined) {
      ({ clockMs: move.clockMs, rest: text } = takeClockTime(written));
      this.isAnnotated ||= move.clockMs !== undefined;
    }
    this.addText(this.#dialect === "pgn" ? text : unescapeText(text));
  }

  /** In version 1 a symbol such as `?!` is a comment, as is a mark that follows no move. */
  #mark(token: Token): void {
    const { text } = token;
    const [mark, move, isGlyph] = [parseMark(text), this.#lastMove, text.startsWith("$")];
    if (isGlyph && !mark) throw damaged(token, `${quote(text)} is not a mark: they go from $0 to $255.`);
    if (!mark || !move || (this.#dialect === 1 && !isGlyph)) this.addText(text);
    else {
      move.marks = [...new Set<Mark>([...(move.marks ?? []), mark])];
      this.isAnnotated = true;
    }
  }

  #checkNumber(token: Token): void {
    const expected = moveNumberAfter(this.#ply);
    if (Number(token.text) === expected) return;
    throw damaged(token, `Expected move ${expected}, found move ${token.text}.`);
  }

  #play(token: Token): void {
    const line = this.#line;
    const place = () => `Move ${numberTextAfter(this.#ply)} ${quote(token.text)} cannot be played.`;
    // Chess's habit puts + or # after a move that threatens or wins.
    const move = blame(token, place, () => this.#game.play(token.text.replace(/[+#]$/, "")));
    const { commentBefore, last: after } = line;
    const inVariation = line.opening !== undefined;
    line.last = this.moves.push({ move: `${move}`, after, inVariation, commentBefore }) - 1;
    line.length++;
    line.commentBefore = undefined;
    line.hasVariation = false;
    this.isAnnotated ||= inVariation || commentBefore !== undefined;
    this.#ply++;
  }

  /** A variation replaces the move before it. Where the line has none yet, it starts from the same position. */
  #open(opening: Token): void {
    const previous = this.#lastMove;
    const replaced = previous && this.#game.undo();
    if (replaced) this.#ply--;
    const { last, commentBefore } = this.#line;
    this.#outerLines.push({ ...this.#line, commentBefore: undefined });
    this.#line = { opening, replaced, last: previous?.after ?? last, length: 0, commentBefore };
  }

  #close(token: Token): void {
    const outer = this.#outerLines.pop();
    if (!outer) throw damaged(token, "This ) closes no variation.");
    const { length, replaced, commentBefore } = this.#line;
    if (length > 0) {
      this.#keepStrayComment();
      outer.hasVariation = true;
    } else outer.commentBefore = commentBefore;
    for (let left = length; left > 0; left--) this.#game.undo();
    if (replaced) this.#game.play(replaced);
    this.#ply += (replaced ? 1 : 0) - length;
    this.#line = outer;
  }

  #finish(result: Token): void {
    if (this.#line.opening) throw damaged(this.#line.opening, "The variation has no closing ).");
    this.result = result;
    this.#keepStrayComment();
  }

  /** A comment that came before no move after all goes to the move that it follows. */
  #keepStrayComment(): void {
    this.#isBeforeMove = false;
    this.addText(this.#line.commentBefore ?? "");
  }
}

export function blame<Value>(token: Token, place: () => string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw damaged(token, `${place()} ${(error as RulesError).message}`);
  }
}

export const damaged = ({ line }: { line: number }, message: string): RulesError =>
  new RulesError("bad-record", message, line);
