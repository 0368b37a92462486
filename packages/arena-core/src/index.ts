export { ArenaError, type ArenaErrorCode, type BadRow } from "./arena-error.js";
export type { AttackRoll } from "./attack-roll.js";
export type { D20Stats } from "./d20-stats.js";
export { type DescribeEventOptions, describeEvent, type FightLanguage } from "./describe-event.js";
export type { BySide, Duellist, Side, Starter } from "./duel.js";
export type {
  FightEvent,
  HitEvent,
  InitiativeEvent,
  MissEvent,
  RoundEvent,
  StartEvent,
  VictoryEvent,
} from "./events.js";
export { Fighter, type FighterOptions, type FighterState } from "./fighter.js";
export { type BalanceOptions, type BalanceResult, type BalanceSetting, balance } from "./odds/balance.js";
export { type FormatChanceOptions, formatChance } from "./odds/chance.js";
export { type DuelOdds, duelOdds } from "./odds/duel-odds.js";
export type { DuelSummary } from "./odds/exact-duel.js";
export { type HistogramBar, type HistogramOptions, histogram } from "./odds/histogram.js";
export type { ConfidenceInterval } from "./odds/interval.js";
export { type OddsTable, type OddsTableOptions, oddsTable, type TableStanding } from "./odds/odds-table.js";
export type { OddsOptions } from "./odds/options.js";
export { type SimulationOptions, type SimulationResult, simulate } from "./odds/simulate.js";
export type { RandomOptions, RandomSource } from "./random.js";
export { Referee, type RefereeOptions } from "./referee.js";
export { loadReplay } from "./replay/load-replay.js";
export { saveReplay } from "./replay/save-replay.js";
export { restoreFighter } from "./restore-fighter.js";
export { parseChance } from "./roster/cells.js";
export type { FighterField } from "./roster/fields.js";
export type { RosterOptions } from "./roster/options.js";
export { parseFighter } from "./roster/parse-fighter.js";
export { parseRoster } from "./roster/parse-roster.js";
export type { Roster } from "./roster/read-roster.js";
export { warningsAbout } from "./warnings.js";
export type { DamageTable } from "./weapon/table.js";
export { Weapon, type WeaponOptions } from "./weapon.js";
