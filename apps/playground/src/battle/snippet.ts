import type { Attempt } from "../attempt.js";
import { objectLiteral, textLiteral } from "../code/literal.js";
import { guarded } from "../guarded.js";
import { BALANCE_BATTLES, type BalanceQuestion } from "./balance/find-balance.js";
import { ODDS_SEED } from "./input.js";
import { type EncounterOdds, MAX_ENCOUNTERS, ODDS_BATTLES } from "./odds/estimate-odds.js";
import type { Play, Scene } from "./play/replay.js";

interface Shown {
  readonly play: Play;
  readonly playing: Attempt<Scene> | undefined;
  readonly odds: readonly EncounterOdds[] | undefined;
  readonly question: BalanceQuestion | undefined;
  readonly isBalanceRefused: boolean;
}

/** A program that prints the battle's log, each encounter's chance, and the balanced value. */
export function battleSnippet({ play, playing, odds = [], question, isBalanceRefused }: Shown): string {
  const { played = [], isLeftToTactics = false, problem } = playing?.value ?? {};
  const imports = ["Battle", "battleOdds", "byTactics", "describeBattleEvent", "loadGame", "setUpEncounter"];
  if (question) imports.splice(1, 0, "balanceEncounter");
  const chance = [
    `const odds = battleOdds(setUpEncounter(game, name), { battles: ${ODDS_BATTLES}, seed: ${ODDS_SEED} });`,
    "console.log(name, odds.heroesWin);",
  ];
  const anyRefused = odds.some((each) => each.problem !== undefined);
  return [
    `import { ${imports.join(", ")} } from "@rpg/battle";`,
    "",
    `const game = loadGame(${textLiteral(play.content)});`,
    "",
    ...guarded(battleLines(play, played, isLeftToTactics), (problem ?? playing?.problem) !== undefined),
    "",
    `for (const name of Object.keys(game.encounters)${odds.length < MAX_ENCOUNTERS ? "" : `.slice(0, ${MAX_ENCOUNTERS})`}) {`,
    ...guarded(chance, anyRefused).map((line) => `  ${line}`),
    "}",
    ...(question ? ["", ...guarded(balanceLines(question), isBalanceRefused)] : []),
  ].join("\n");
}

function battleLines({ encounter, seed }: Play, played: Scene["played"], isLeftToTactics: boolean): string[] {
  return [
    ...(played.length === 0
      ? ["const choices = [];"]
      : ["const choices = [", ...played.map((choice) => `  ${objectLiteral(choice)},`), "];"]),
    `const battle = new Battle(setUpEncounter(game, ${JSON.stringify(encounter)}), ${objectLiteral({ seed })});`,
    "function tell(events) {",
    "  for (const line of events.map(describeBattleEvent)) if (line) console.log(line);",
    "}",
    "tell(battle.opening);",
    "while (battle.actor) {",
    ...(isLeftToTactics
      ? ['  const choice = (battle.actor.side === "heroes" && choices.shift()) || byTactics(battle);']
      : [
          '  const choice = battle.actor.side === "heroes" ? choices.shift() : byTactics(battle);',
          "  if (!choice) break; // A game would now offer battle.choices().",
        ]),
    "  tell(battle.play(choice));",
    "}",
  ];
}

function balanceLines({ encounter, of, adjust, chance }: BalanceQuestion): string[] {
  const options = objectLiteral({ of, adjust, chance, battles: BALANCE_BATTLES, seed: ODDS_SEED });
  return [
    `const options = ${options};`,
    `const { reachable, nearest } = balanceEncounter(game, ${JSON.stringify(encounter)}, options);`,
    "console.log(reachable, nearest.value);",
  ];
}
