import { Game, presets, type Rules } from "@jungle/rules";
import { argumentList, objectLiteral, textLiteral } from "../code/literal.js";
import { type Match, THINKING_MS } from "./match.js";

/**
 * A program that replays the match, goes to the position on the board, draws it, and finds the next move or tells
 * the outcome. Then it reviews as many plies as the page has.
 */
export function jungleSnippet({ record: { game }, level }: Match, position: Game, reviewed: number): string {
  const options = [
    ...(game.startFen === new Game().startFen ? [] : [`fen: ${textLiteral(game.startFen)}`]),
    ...rulesOption(game.rules),
  ];
  const moves = game.history.join(" ");
  const isAtEnd = position.history.join(" ") === moves;
  const shown = isAtEnd ? "game" : "position";
  return [
    ...importOf("@jungle/cli-symbols", { renderBoard: true }),
    ...importOf("@jungle/engine", { Engine: !position.outcome, reviewGame: reviewed > 0 }),
    ...importOf("@jungle/rules", { describeOutcome: !!position.outcome, Game: true, GameTree: !isAtEnd }),
    "",
    "// This runs anywhere. A page draws with @jungle/board, and searches with @jungle/engine/worker.",
    `const game = new Game(${argumentList(options.length > 0 ? `{ ${options.join(", ")} }` : "{}")});`,
    ...(moves ? [`for (const move of ${textLiteral(moves)}.split(" ")) game.play(move);`] : []),
    ...declaration(game),
    ...(isAtEnd ? [] : wayTo(position, game)),
    `console.log(renderBoard(${shown}.board));`,
    ...(position.outcome
      ? [`if (${shown}.outcome) console.log(describeOutcome(${shown}.outcome));`]
      : [
          `const { move } = new Engine({ level: ${level} }).search(${shown}, { timeMs: ${THINKING_MS} });`,
          "console.log(String(move));",
        ]),
    ...(reviewed > 0 ? review(reviewed < game.history.length ? reviewed : undefined) : []),
  ].join("\n");
}

function importOf(source: string, isUsed: Readonly<Record<string, boolean>>): string[] {
  const names = Object.keys(isUsed).filter((name) => isUsed[name]);
  return names.length > 0 ? [`import { ${names.join(", ")} } from "${source}";`] : [];
}

function rulesOption(rules: Rules): string[] {
  const changed = Object.entries(rules).filter(
    ([name, value]) => presets.standard[name as keyof Rules] !== value,
  );
  return changed.length > 0 ? [`rules: ${objectLiteral(Object.fromEntries(changed))}`] : [];
}

/** An opened record may end in a way that its moves do not show. */
function declaration({ outcome }: Game): string[] {
  if (outcome?.reason === "agreement") return ["game.agreeDraw();"];
  if (outcome?.reason === "resignation") {
    return [`game.resign("${outcome.winner === "player1" ? "player2" : "player1"}");`];
  }
  if (!outcome || !["timeout", "abandonment", "adjudication"].includes(outcome.reason)) return [];
  return [`game.end({ winner: "${outcome.winner}", reason: "${outcome.reason}" });`];
}

/** Along the main line, and then along the variation if the position is in one. */
function wayTo({ history }: Game, { history: mainLine }: Game): string[] {
  const parting = history.findIndex((move, ply) => String(move) !== String(mainLine[ply]));
  const tree = "const tree = new GameTree({ game });";
  if (parting < 0) return [tree, `const position = tree.gameAt(tree.mainLine()[${history.length}]);`];
  return [
    tree,
    `let node = tree.mainLine()[${parting}];`,
    `for (const move of ${textLiteral(history.slice(parting).join(" "))}.split(" ")) node = tree.add(node, move);`,
    "const position = tree.gameAt(node);",
  ];
}

function review(toPly: number | undefined): string[] {
  return [
    `for (const { played, best, fault } of reviewGame(${argumentList("game", objectLiteral({ toPly }))})) {`,
    '  console.log(String(played.move), played.score, fault ?? "sound", String(best.move));',
    "}",
  ];
}
