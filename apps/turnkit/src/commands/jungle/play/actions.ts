import { MAX_LEVEL } from "@jungle/engine";
import { Animal } from "@jungle/model";
import { animalsByRank, describeAnimal, formatMoveNumber } from "@jungle/rules";
import { InputError } from "../../../errors.js";
import { COLUMNS, glossary, widthOf } from "../../../io/layout.js";
import { print } from "../../../io/output.js";
import { wholeNumber } from "../../../options.js";
import { drawBoard } from "../display.js";
import { followReview, showCounts, showFault } from "../show-review.js";
import type { ActionName } from "../words/words.js";
import { otherPlayer, type Table, tellMove } from "./table.js";

const ANALYSED_LINES = 3;
const ANALYSED_PLIES = 10;
/** The longest name of an animal, and a space. */
const NAME_COLUMNS = 9;

interface Action {
  readonly argument?: string;
  run(table: Table, argument: string): void | Promise<void>;
}

/** What a player can type in place of a move. */
export const ACTIONS: Readonly<Record<ActionName, Action>> = {
  moves: { argument: "[SQUARE|ANIMAL]", run: showMoves },
  history: { run: showHistory },
  hint: {
    async run({ game, engine, language, words }) {
      const result = await engine.search(game);
      print(words.hint(`${result.move}`, tellMove(result.move, language).slice(0, -1), words.score(result)));
    },
  },
  analyse: { run: analyse },
  review: { run: review },
  undo: {
    run(table) {
      table.undo();
      return table.proceed();
    },
  },
  redo: {
    run(table) {
      table.redo();
      return table.proceed();
    },
  },
  board: { run: (table) => table.proceed() },
  flip: {
    run(table) {
      table.seat = otherPlayer(table.seat);
      return table.proceed();
    },
  },
  fen: { run: ({ game }) => print(game.fen()) },
  save: {
    argument: "[FILE]",
    run: (table, file) => save(table, file, false),
  },
  "save!": {
    argument: "FILE",
    run: (table, file) => save(table, file, true),
  },
  draw: {
    run(table) {
      if (table.opponent) throw new InputError(table.words.engineRefusesDraw);
      table.game.agreeDraw();
      return table.proceed();
    },
  },
  resign: {
    run(table) {
      table.game.resign();
      return table.proceed();
    },
  },
  level: {
    argument: "[N]",
    run: setLevel,
  },
  new: { run: (table) => table.startAgain() },
  help: { run: showHelp },
};

function showMoves(table: Table, argument: string): void {
  const { language, words } = table;
  const word = argument.toLowerCase();
  const moves = table.game.moves(word || undefined);
  const destinations = moves.map(({ to }) => to);
  if (moves.length === 0) print(word ? words.noMoveWith(word) : words.gameOver);
  else if (word) drawBoard(table.game, table, destinations);
  for (const animal of Object.values(Animal)) {
    const own = moves.filter((move) => move.animal === animal);
    const name = describeAnimal(animal, { language });
    if (own.length > 0) print(`${name}${" ".repeat(NAME_COLUMNS - widthOf(name))}${own.join(" ")}`);
  }
}

function showHistory({ game, words }: Table): void {
  const rows: string[] = [];
  for (const [index, move] of game.history.entries()) {
    if (move.player === "player2" && index > 0) rows[rows.length - 1] += ` ${move}`;
    else rows.push(`${formatMoveNumber(game, index + 1).padEnd(4)} ${move}`);
  }
  print(rows.join("\n") || words.noHistory);
}

async function analyse({ game, engine, words }: Table): Promise<void> {
  const { lines, depth } = await engine.search(game, { lines: ANALYSED_LINES });
  print(words.bestLines(depth));
  const rows = lines.map((found) => [words.score(found), found.line.slice(0, ANALYSED_PLIES).join(" ")]);
  printIndented(rows);
}

async function review(table: Table): Promise<void> {
  const { game, engine, record, words } = table;
  const plies = game.history.length;
  if (plies === 0) throw new InputError(words.nothingToReview);
  print(words.reviewing(plies));
  const reviews = await followReview(engine.review(game), plies, table, (found) =>
    showFault(game, found, table),
  );
  showCounts(record, reviews, table);
}

function setLevel(table: Table, argument: string): void {
  const { opponent, words } = table;
  if (!opponent) throw new InputError(words.noEngine);
  const level = argument ? wholeNumber(argument, "level", 1, MAX_LEVEL) : opponent.level;
  table.setOpponent({ ...opponent, level });
  print(words.level(level, MAX_LEVEL));
}

function save({ kept, words }: Table, file: string, force: boolean): void {
  print(words.savedTo(kept.saveAs(file.replace(/^(["'])(.*)\1$/, "$2") || undefined, force)));
}

function printIndented(rows: string[][]): void {
  for (const line of glossary(rows, COLUMNS - 2)) print(`  ${line}`);
}

function showHelp({ theme, words }: Table): void {
  const { help } = words;
  const rows = [
    ["g3g4, rat g4, Rg4", help.move],
    ...Object.entries(ACTIONS).map(([name, { argument = "" }]) => [
      `${name} ${argument}`,
      help[name as ActionName],
    ]),
    ["quit", help.quit],
  ];
  printIndented(rows);
  print(words.ranks);
  if (theme === "chinese") {
    const characters = animalsByRank().map((animal) => describeAnimal(animal, { language: "zh" }));
    print(words.characters(characters.join(" ")));
  }
  print(words.ratTakesElephant);
}
