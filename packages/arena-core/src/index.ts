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
export type { Random } from "./random.js";
export { Referee, type RefereeOptions } from "./referee.js";
export { Weapon, type WeaponOptions } from "./weapon.js";
