import type { Subject as Trial } from "@rpg/battle";
import type { Attempt } from "../attempt.js";
import { objectLiteral, textLiteral } from "../code/literal.js";
import { guarded } from "../guarded.js";
import type { BalanceQuestion } from "./balance/find-balance.js";
import { ODDS_SEED } from "./input.js";
import type { Curve } from "./levels/trace-curves.js";
import { type EncounterOdds, MAX_ENCOUNTERS } from "./odds/estimate-odds.js";
import type { Play, Scene } from "./play/replay.js";
import { BALANCE_BATTLES, LEVEL_BATTLES, ODDS_BATTLES } from "./sample-sizes.js";

interface Shown {
  readonly play: Play;
  readonly playing: Attempt<Scene> | undefined;
  readonly odds: readonly EncounterOdds[] | undefined;
  readonly curves?: readonly Curve[] | undefined;
  readonly question: BalanceQuestion | undefined;
  readonly isBalanceRefused: boolean;
}

/** A program that prints the battle's log, each chance, the checks, the curves and the balanced value. */
export function battleSnippet({
  play,
  playing,
  odds = [],
  curves = [],
  question,
  isBalanceRefused,
}: Shown): string {
  const { played = [], isLeftToTactics = false, failure } = playing?.value ?? {};
  const [encounters, journeys] = ["encounter", "journey"].map((kind) =>
    odds.filter((row) => row.kind === kind),
  );
  const checked = odds.filter(({ checks }) => checks);
  const traced = curves.filter((curve) => !curve.failure);
  const imports = [
    "Battle",
    question && (question.journey ? "balanceJourney" : "balanceEncounter"),
    "battleOdds",
    "byTactics",
    checked.length > 0 && "checkGame",
    "describeBattleEvent",
    journeys.length > 0 && "journeyOdds",
    "loadGame",
    traced.length > 0 && "oddsByLevel",
    "setUpEncounter",
  ].filter(Boolean);
  const paragraphs = [
    [`import { ${imports.join(", ")} } from "@rpg/battle";`],
    [`const game = loadGame(${textLiteral(play.content)});`],
    guarded(battleLines(play, played, isLeftToTactics), (failure ?? playing?.problem) !== undefined),
    oddsLines("encounters", "battleOdds(setUpEncounter(game, name)", encounters),
    journeys.length > 0 ? oddsLines("journeys", "journeyOdds(game, name", journeys) : [],
    forEach(checked, "console.log(checkGame(game, subject).passes);"),
    forEach(
      traced,
      `const { rows } = oddsByLevel(game, { ...subject, battles: ${LEVEL_BATTLES}, seed: ${ODDS_SEED} });`,
      'console.log(rows[0].odds.map(({ heroesWin }) => heroesWin).join(" "));',
    ),
    question ? guarded(balanceLines(question), isBalanceRefused) : [],
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

const indented = (lines: readonly string[]) => lines.map((line) => `  ${line}`);

/** `call` lacks its options and its closing bracket. */
function oddsLines(list: string, call: string, rows: readonly EncounterOdds[]): string[] {
  const body = [
    `const odds = ${call}, { battles: ${ODDS_BATTLES}, seed: ${ODDS_SEED} });`,
    "console.log(name, odds.heroesWin);",
  ];
  return [
    `for (const name of Object.keys(game.${list})${rows.length < MAX_ENCOUNTERS ? "" : `.slice(0, ${MAX_ENCOUNTERS})`}) {`,
    ...indented(
      guarded(
        body,
        rows.some(({ failure }) => failure),
      ),
    ),
    "}",
  ];
}

function forEach(trials: readonly Trial[], ...body: string[]): string[] {
  const subjects = trials.map(({ kind, name }) => objectLiteral({ [kind]: name }));
  return trials.length === 0
    ? []
    : [`for (const subject of [${subjects.join(", ")}]) {`, ...indented(body), "}"];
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

function balanceLines({ encounter, journey, of, adjust, chance }: BalanceQuestion): string[] {
  const options = objectLiteral({ of, adjust, chance, battles: BALANCE_BATTLES, seed: ODDS_SEED });
  return [
    `const options = ${options};`,
    `const { reachable, nearest } = balance${journey ? "Journey" : "Encounter"}(game, ${JSON.stringify(journey || encounter)}, options);`,
    "console.log(reachable, nearest.value);",
  ];
}
