import { Game, presets, type Rules } from "@jungle/rules";
import { argumentList, objectLiteral, textLiteral } from "../code/literal.js";
import { type Match, THINKING_MS } from "./match.js";

/** A program that replays the match, draws its board, and finds the next move or tells the outcome. */
export function jungleSnippet({ record: { game }, level }: Match): string {
  const options = [
    ...(game.startFen === new Game().startFen ? [] : [`fen: ${textLiteral(game.startFen)}`]),
    ...rulesOption(game.rules),
  ];
  const moves = game.history.join(" ");
  return [
    'import { renderBoard } from "@jungle/cli-symbols";',
    ...(game.outcome ? [] : ['import { Engine } from "@jungle/engine";']),
    `import { ${game.outcome ? "describeOutcome, " : ""}Game } from "@jungle/rules";`,
    "",
    `const game = new Game(${argumentList(options.length > 0 ? `{ ${options.join(", ")} }` : "{}")});`,
    ...(moves ? [`for (const move of ${textLiteral(moves)}.split(" ")) game.play(move);`] : []),
    ...declaration(game),
    "console.log(renderBoard(game.board));",
    ...(game.outcome
      ? ["if (game.outcome) console.log(describeOutcome(game.outcome));"]
      : [
          `const { move } = new Engine({ level: ${level} }).search(game, { timeMs: ${THINKING_MS} });`,
          "console.log(String(move));",
        ]),
  ].join("\n");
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
