export { Battle, type BattleOptions } from "./battle.js";
export { BattleError, type BattleErrorCode, type ChoiceRefusalCode } from "./battle-error.js";
export type { Choice, ChoiceCheck } from "./choices.js";
export { describeBattleEvent, describeChoice } from "./describe.js";
export { type EncounterOptions, loadGame, setUpEncounter } from "./encounter.js";
export type { BattleEvent, BattleEventData, Cause } from "./events.js";
export type { SetupSource } from "./odds/battle-course.js";
export type { Difference, Differences } from "./odds/difference.js";
export type { ConfidenceInterval } from "./odds/interval.js";
export type { Subject, SubjectOptions } from "./odds/route.js";
export type { SimulationOptions } from "./odds/simulation.js";
export { parseChoice } from "./parse-choice.js";
export { lookAhead } from "./players/look-ahead.js";
export { type Player, type Players, playOut } from "./players/play-out.js";
export { byTactics } from "./players/tactics.js";
export { describePreview } from "./preview/describe-preview.js";
export { previewChoice } from "./preview/preview.js";
export type { AmountRange, TargetPreview } from "./preview/preview-sink.js";
export {
  type BalanceOptions,
  type BalanceResult,
  type BalanceSetting,
  balanceBattle,
} from "./questions/balance.js";
export {
  balanceEncounter,
  balanceJourney,
  type EncounterBalance,
  type EncounterBalanceOptions,
} from "./questions/balance-encounter.js";
export {
  type BattleOdds,
  battleOdds,
  type CombatantOdds,
  type Odds,
  type OddsOptions,
} from "./questions/battle-odds.js";
export { type CheckOptions, checkGame, type GameCheck, type RangeCheck } from "./questions/check-game.js";
export { type CompareOptions, compareGames, type GameComparison } from "./questions/compare-games.js";
export {
  type GameOdds,
  type GameOddsOptions,
  gameOdds,
  type HeroLeft,
  type JourneyOdds,
  type JourneyOddsOptions,
  type JourneyStage,
  journeyOdds,
  type PartyLeft,
} from "./questions/game-odds.js";
export { warningsAboutGame } from "./questions/game-warnings.js";
export { type Impact, type ImpactResult, measureImpact } from "./questions/impact.js";
export {
  type LevelOdds,
  type OddsByLevel,
  type OddsByLevelOptions,
  oddsByLevel,
} from "./questions/odds-by-level.js";
export { loadBattle } from "./saves/load-battle.js";
export { saveBattle } from "./saves/save-battle.js";
export type { Bag, BattleSetup } from "./setup.js";
export type { BattleOutcome, Combatant, Side } from "./state.js";
export { warningsAbout } from "./warnings.js";
export { withDice } from "./with-dice.js";
