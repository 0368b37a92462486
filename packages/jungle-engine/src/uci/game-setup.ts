import { Game, type RulesInput } from "@jungle/rules";

/** The game that `position` has set up. */
export class GameSetup {
  #rules: RulesInput = "standard";
  #fen: string | undefined;
  #moves: readonly string[] = [];
  #game = new Game();
  /** Whether the last `position` was refused. A move of the one before it would be taken for an answer to it. */
  #isRefused = false;

  get game(): Game {
    if (this.#isRefused) throw new Error("There is nothing to search, as the last position was refused.");
    this.#game = playingOn(this.#game);
    return this.#game;
  }

  /** Reads the words after `position`. */
  setPosition(words: readonly string[]): void {
    const wasRefused = this.#isRefused;
    this.#isRefused = true;
    const split = words.findIndex((word) => word.toLowerCase() === "moves");
    const [kind = "", ...fields] = split < 0 ? words : words.slice(0, split);
    const moves = split < 0 ? [] : words.slice(split + 1);
    const isStart = kind.toLowerCase() === "startpos" && fields.length === 0;
    if (!isStart && kind.toLowerCase() !== "fen") {
      throw new Error('Expected "position startpos" or "position fen FEN", then "moves" and any moves.');
    }
    const fen = isStart ? undefined : fields.join(" ");
    // A referee sends the whole game before each move, and replaying it would eat into the time to think.
    const goesOn =
      !wasRefused && fen === this.#fen && this.#moves.every((move, index) => move === moves[index]);
    this.#game = goesOn
      ? play(this.#game, moves.slice(this.#moves.length))
      : play(new Game({ fen, rules: this.#rules }), moves);
    this.#fen = fen;
    this.#moves = moves;
    this.#isRefused = false;
  }

  /** Keeps the position, though not the moves that led to it, which the new rules may forbid. */
  setRules(rules: RulesInput): void {
    const fen = this.#game.fen();
    this.#game = new Game({ fen, rules });
    this.#rules = rules;
    this.#fen = fen;
    this.#moves = [];
  }
}

function play(start: Game, moves: readonly string[]): Game {
  let game = start;
  for (const move of moves) {
    game = playingOn(game);
    const verdict = game.check(move);
    if (!verdict.legal) throw new Error(`${move} cannot be played. ${verdict.message}`);
    game.play(move);
  }
  return game;
}

/** Draws are the referee's to call. If it plays on past one, both counts start afresh. */
function playingOn(game: Game): Game {
  const reason = game.outcome?.reason;
  if (reason !== "repetition" && reason !== "capture-clock") return game;
  const [placement, turn, , moveNumber] = game.fen().split(" ");
  return new Game({ fen: `${placement} ${turn} 0 ${moveNumber}`, rules: game.rules });
}
