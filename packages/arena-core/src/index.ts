export { ArenaError, type ArenaErrorCode } from "./arena-error.js";
export type { DamageTable } from "./damage/table.js";
export { describeEvent, type Language } from "./describe-event.js";
export type { Side, Starter } from "./duel.js";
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
export { type Balance, type BalanceOptions, type BalanceSetting, balance } from "./odds/balance.js";
export { formatChance } from "./odds/chance.js";
export { type DuelOdds, duelOdds } from "./odds/duel-odds.js";
export { type HistogramBar, histogram } from "./odds/histogram.js";
export { type OddsTable, oddsTable, type Standing } from "./odds/odds-table.js";
export type { OddsOptions } from "./odds/options.js";
export { type Simulation, type SimulationOptions, simulate } from "./odds/simulate.js";
export type { Random } from "./random.js";
export { Referee, type RefereeOptions } from "./referee.js";
export { loadReplay } from "./replay/load-replay.js";
export { saveReplay } from "./replay/save-replay.js";
export { parseChance } from "./roster/cells.js";
export { parseFighter } from "./roster/parse-fighter.js";
export { parseRoster, type Roster } from "./roster/parse-roster.js";
export { Weapon, type WeaponOptions } from "./weapon.js";
