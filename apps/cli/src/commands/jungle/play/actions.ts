import { Animal } from "@jungle/model";
import { InputError } from "../../../errors.js";
import { aligned } from "../../../help.js";
import { print } from "../../../io/output.js";
import { scoreText } from "../search-options.js";
import { describeMove, opponentOf, type Table } from "./table.js";

interface Action {
  readonly argument?: string;
  readonly help: string;
  run(table: Table, argument: string): void | Promise<void>;
}

/** What a player can type in place of a move. */
export const ACTIONS: Readonly<Record<string, Action>> = {
  moves: { argument: "[SQUARE|ANIMAL]", help: "List the legal moves, or show one piece's", run: showMoves },
  hint: {
    help: "Ask the engine, at full strength",
    async run({ game, engine }) {
      const result = await engine.hint(game);
      print(`Hint: ${result.move}, ${describeMove(result.move)} (${scoreText(result)}).`);
    },
  },
  undo: {
    help: "Take back a resignation, or a move and the engine's answer",
    run(table) {
      const { game, engine } = table;
      if (game.reopen()) return table.proceed();
      const plies = game.history.findLastIndex(({ player }) => player !== engine.player);
      if (plies < 0) throw new InputError("There is no move to take back.");
      for (let left = game.history.length - plies; left > 0; left--) game.undo();
      return table.proceed();
    },
  },
  redo: {
    help: "Play it again",
    run(table) {
      if (!table.game.redo()) throw new InputError("There is no move to play again.");
      if (table.game.turn === table.engine.player) table.game.redo();
      return table.proceed();
    },
  },
  board: { help: "Show the board again", run: (table) => table.proceed() },
  flip: {
    help: "Turn the board round",
    run(table) {
      table.seat = opponentOf(table.seat);
      return table.proceed();
    },
  },
  fen: { help: "Print the position", run: ({ game }) => print(game.fen()) },
  save: {
    argument: "[FILE]",
    help: "Keep the game, under a name of your choice",
    run: (table, file) => save(table, file, false),
  },
  "save!": {
    argument: "FILE",
    help: "Save it over another file",
    run: (table, file) => save(table, file, true),
  },
  draw: {
    help: "End the game in a draw that both people agree to",
    run(table) {
      if (table.engine.player) throw new InputError("The engine plays on until the rules end the game.");
      table.game.agreeDraw();
      return table.proceed();
    },
  },
  resign: {
    help: "Give the game up",
    run(table) {
      table.game.resign();
      return table.proceed();
    },
  },
  help: { help: "Show this list", run: showHelp },
};

function showMoves(table: Table, argument: string): void {
  const word = argument.toLowerCase();
  const moves = Object.hasOwn(Animal, word)
    ? table.game.moves().filter(({ animal }) => animal === word)
    : table.game.moves(word || undefined);
  if (moves.length === 0) print(word ? `You have no move with ${word}.` : "The game is over.");
  else if (word) table.draw(moves.map(({ to }) => to));
  for (const animal of Object.values(Animal)) {
    const own = moves.filter((move) => move.animal === animal);
    if (own.length > 0) print(`${animal.padEnd(9)}${own.join(" ")}`);
  }
}

function save({ autosave }: Table, file: string, force: boolean): void {
  print(`Saved to ${autosave.saveAs(file.replace(/^(["'])(.*)\1$/, "$2") || undefined, force)}.`);
}

function showHelp(): void {
  const rows = [
    ["g3g4, rat g4, Rg4", "Move. Enter the enemy den to win"],
    ...Object.entries(ACTIONS).map(([name, { argument = "", help }]) => [`${name} ${argument}`, help]),
    ["quit", "Leave; an unfinished game stays saved"],
  ];
  for (const line of aligned(rows)) print(`  ${line}`);
  print("From the weakest: Rat, Cat, Dog, Wolf, leoPard, Tiger, Lion, Elephant.");
  print("The rat takes the elephant.");
}
