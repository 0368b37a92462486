// What `@rpg/battle` needs beyond the public names. It is no part of the API, and any minor version may change it.

export { RULE_NAMES, TURN_ORDERS } from "./battles/rules.js";
export { TACTIC_WORDS } from "./battles/tactic.js";
export { isStatByLevel } from "./content/class-content.js";
export { presentNamesOf } from "./content/content.js";
export { MAX_ROUNDS } from "./errors/limits.js";
export { areRewindable } from "./functions/copy-party.js";
export { raiseToLevel } from "./functions/create-character.js";
export { BattleScene } from "./resolver/battle-scene.js";
export type { Cause, DiceTerm, Host, Luck, SceneEvent, Sink } from "./resolver/context.js";
export { variablesOf } from "./resolver/formulas.js";
export { Scene } from "./resolver/scene.js";
export type { Seat, StackOrigin, Team } from "./resolver/seat.js";
export { maxStatOf } from "./values/stat.js";
export { overridesAny, valueOfLater } from "./values/value.js";
