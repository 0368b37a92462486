import type {
  Ability,
  Arrival,
  BattleRules,
  Character,
  ContentOptions,
  EncounterMember,
  TurnOrderKind,
} from "@rpg/characters";
import { BattleScene, type Cause, type Host, type StackOrigin } from "@rpg/characters/internal";
import { invalid } from "./checks.js";
import { SeededLuck } from "./luck.js";
import { newcomer } from "./members.js";
import { type BattleSink, EventList } from "./turn/event-list.js";
import { Gauge } from "./turn/gauge.js";
import { PlannedRounds } from "./turn/planned-rounds.js";
import { TurnOrder, type TurnRecord } from "./turn/turn-order.js";

/** One of a battle's two sides. */
export type Side = "heroes" | "foes";

/** A character in a battle. */
export interface Combatant {
  /** What choices and events call it. Namesakes are numbered: `Goblin 1`, `Goblin 2`. */
  readonly name: string;
  readonly side: Side;
  readonly character: Character;
  /** From its choice to guard until its next turn. */
  readonly isGuarding: boolean;
}

/** How a battle ended. */
export interface BattleOutcome {
  /** `undefined` for a draw, and when a side fled. */
  readonly winner: Side | undefined;
  /** With `side-defeated` and no winner, the last of both sides fell together. */
  readonly reason: "side-defeated" | "heroes-fled" | "foes-fled" | "round-limit";
  /** The round in which it ended counts. */
  readonly rounds: number;
  /** What each hero left standing gained. */
  readonly experience: number;
  /** The names of what the foes dropped. The consumables among them are in the heroes' bag. */
  readonly drops: readonly string[];
}

/** What stays the same throughout a battle. */
export interface Settings {
  readonly content: ContentOptions;
  /** Those that the content replaces. */
  readonly rules: Partial<BattleRules>;
  readonly consumables: ReadonlyMap<string, Ability>;
  readonly turnOrder: TurnOrderKind;
  readonly canFlee: boolean;
  readonly maxRounds: number;
  readonly variation?: Variation;
}

/** How a simulation departs from the content, to see what would come of it. */
export interface Variation {
  /** Whether a side must do without a choice. */
  refuses(side: Side, type: string, using: string): boolean;
  /** Gets each character who joins, before it gains its levels. */
  prepare(character: Character, member: EncounterMember, side: Side): void;
}

/** A battle between two choices, as data. A new, a copied and a loaded battle all start from one. */
export interface BattleRecord {
  readonly settings: Settings;
  /** In the order in which they came. `spent` names the triggers that fire once, and have. */
  readonly combatants: readonly (Combatant & {
    readonly origins: readonly StackOrigin[];
    readonly spent: readonly string[];
  })[];
  /** Those who are still to come. */
  readonly arrivals: readonly (Arrival & { readonly side: Side })[];
  readonly bags: Readonly<Record<Side, ReadonlyMap<string, number>>>;
  readonly turns: TurnRecord;
  readonly outcome: BattleOutcome | undefined;
  readonly luck: Readonly<Record<"rules" | "players", { readonly seed: string; readonly draws: number }>>;
}

const TURN_ORDERS = { rounds: TurnOrder, planned: PlannedRounds, gauge: Gauge };

/** A battle in play. `arrivals`, `bags` and `outcome` are replaced and never changed, so that undoing a turn is cheap. */
export class BattleState implements Host {
  readonly settings: Settings;
  readonly scene: BattleScene;
  readonly turns: TurnOrder;
  arrivals: BattleRecord["arrivals"];
  bags: BattleRecord["bags"];
  outcome: BattleOutcome | undefined;
  /** Players have luck of their own, so that a seed and a list of choices give one battle, whoever made them. */
  playersLuck: SeededLuck;

  constructor(
    record: BattleRecord,
    readonly sink: BattleSink = new EventList(),
  ) {
    const { settings, bags, outcome, luck } = record;
    const combatants = record.combatants.map(({ name, side, character, isGuarding }) => ({
      name,
      side,
      character,
      isGuarding,
    }));
    this.settings = settings;
    this.scene = new BattleScene(combatants, settings.rules, new SeededLuck(luck.rules), sink, this);
    for (const seat of this.scene.seats.values())
      ({ origins: seat.origins, spent: seat.spent } = record.combatants[seat.index]);
    this.turns = new TURN_ORDERS[settings.turnOrder](this.scene, record.turns);
    this.arrivals = record.arrivals;
    this.bags = bags;
    this.outcome = outcome;
    this.playersLuck = new SeededLuck(luck.players);
  }

  /** That of the rules. */
  get luck(): SeededLuck {
    return this.scene.luck as SeededLuck;
  }

  get round(): number {
    return this.turns.round;
  }

  summon(side: Side, member: EncounterMember, cause?: Cause): void {
    this.scene.join(newcomer(this.scene, this.settings, side, member, cause), cause);
  }

  /** Lets in the arrivals that are due. */
  admit(isDue: (arrival: BattleRecord["arrivals"][number]) => boolean): void {
    if (this.arrivals.length === 0) return;
    const due = this.arrivals.filter(isDue);
    this.arrivals = this.arrivals.filter((arrival) => !isDue(arrival));
    for (const arrival of due) this.summon(arrival.side, arrival);
    this.scene.settle();
  }

  countInBag(side: Side, item: string): number {
    return this.bags[side].get(item) ?? 0;
  }

  changeBag(side: Side, item: string, change: number): void {
    const bag = new Map(this.bags[side]);
    const count = (bag.get(item) ?? 0) + change;
    if (count > 0) bag.set(item, count);
    else bag.delete(item);
    this.bags = { ...this.bags, [side]: bag };
  }

  /** Gives a function that puts back all but the characters, with the same luck ahead or another. */
  checkpoint(): (luck?: BattleRecord["luck"]) => void {
    const { arrivals, bags, outcome } = this;
    const rewindTurns = this.turns.checkpoint();
    const before = { rules: this.luck.toJSON(), players: this.playersLuck.toJSON() };
    return (luck = before) => {
      rewindTurns();
      [this.arrivals, this.bags, this.outcome] = [arrivals, bags, outcome];
      this.scene.luck = new SeededLuck(luck.rules);
      this.playersLuck = new SeededLuck(luck.players);
    };
  }

  toRecord(): BattleRecord {
    const { settings, scene, turns, arrivals, bags, outcome } = this;
    return {
      settings,
      combatants: Array.from(scene.seats.values(), ({ combatant, origins, spent }) => ({
        ...combatant,
        origins,
        spent,
      })),
      arrivals,
      bags,
      turns: turns.toRecord(),
      outcome,
      luck: { rules: this.luck.toJSON(), players: this.playersLuck.toJSON() },
    };
  }
}

/** Registered, so that ESM and CommonJS know each other's battles. */
export const STATE: unique symbol = Symbol.for("@rpg/battle.state");

export function stateOf(battle: object): BattleState {
  const state = (battle as { [STATE]?: BattleState } | undefined)?.[STATE];
  if (state === undefined) throw invalid("The battle", "a Battle", battle);
  state.scene.refresh();
  return state;
}
