import { type Character, statOf } from "@rpg/characters";
import type { Cause, SceneEvent, Seat } from "@rpg/characters/internal";
import type { BattleEvent, BattleEventData } from "../events.js";
import type { BattleState, Combatant } from "../state.js";
import type { BattleSink } from "../turn/event-list.js";
import { type BattleCounts, type CombatantCounts, increase, type Reserves } from "./counts.js";

interface CountedBattle {
  readonly state: BattleState;
  readonly counts: BattleCounts;
  /** How many began it. */
  readonly heroes: number;
}

/** A combatant in the battle that is being counted. */
interface Entry {
  readonly seat: Seat;
  readonly counts: CombatantCounts;
  /** One who is revived and falls again counts once. */
  hasFallen: boolean;
}

/** The sink of a simulation, which makes no event. It counts a battle from `begin` to its end, and is deaf otherwise. */
export class Tally implements BattleSink {
  /** In the last battle that ended, the share of their maximum health that the heroes who began it had left. */
  heroesHealth = 0;
  #battle: CountedBattle | undefined;
  /**
   * By a seat's index. They last from one rewound battle to the next, while those go into the same counts. One who joins
   * in mid-battle has a new seat, and gets its entry when it is first heard of.
   */
  #entries: Entry[] = [];
  #lastCounts: BattleCounts | undefined;

  begin(state: BattleState, counts: BattleCounts): void {
    if (counts !== this.#lastCounts) this.#entries = [];
    this.#lastCounts = counts;
    this.#battle = { state, counts, heroes: state.scene.heroes.seats.length };
    for (const seat of state.scene.seats.values()) this.#entryOf(seat).hasFallen = false;
  }

  acted(seat: Seat, { by, using }: Cause): void {
    if (!this.#battle) return;
    const { counts } = this.#entryOf(seat);
    if (using === undefined) counts.attack++;
    else if (by === "ability") increase(counts.abilities, using);
    else if (by === "item") increase(counts.consumables, using);
  }

  hear(seat: Seat, event: SceneEvent, { actor }: Cause): void {
    if (!this.#battle) return;
    switch (event.type) {
      case "damaged":
        this.#entryOf(seat).counts.taken += event.amount;
        if (actor && actor !== seat) this.#entryOf(actor).counts.dealt += event.amount;
        break;
      case "healed":
        if (actor) this.#entryOf(actor).counts.healed += event.amount;
        break;
      case "defeated":
        this.#entryOf(seat).hasFallen = true;
    }
  }

  tell(event: BattleEventData): void {
    if (!this.#battle) return;
    const { state, heroes } = this.#battle;
    if (event.type === "ended") {
      this.#end(state, heroes);
    } else if (event.type === "guarded" || event.type === "triedToFlee") {
      const { counts } = this.#entryOf(state.scene.seats.get(event.actor) as Seat);
      counts[event.type === "guarded" ? "guard" : "flee"]++;
    }
  }

  roundStarted(): void {}

  take(): BattleEvent[] {
    return [];
  }

  /** This comes before the rewards, so the healing of a new level hides no wound. */
  #end({ scene, settings }: BattleState, heroes: number): void {
    for (const seat of scene.seats.values()) {
      const { counts, hasFallen } = this.#entryOf(seat);
      if (hasFallen) counts.falls++;
      countReserves(counts, seat.combatant.character, settings.content.resources);
    }
    let [health, maxHealth] = [0, 0];
    for (const { combatant } of scene.heroes.seats.slice(0, heroes)) {
      health += combatant.character.health;
      maxHealth += combatant.character.maxHealth;
    }
    this.heroesHealth = health / maxHealth;
    this.#battle = undefined;
  }

  #entryOf(seat: Seat): Entry {
    const entry = this.#entries[seat.index];
    return entry?.seat === seat ? entry : this.#enter(seat);
  }

  #enter(seat: Seat): Entry {
    const { name, side } = seat.combatant;
    const { combatants } = (this.#battle as CountedBattle).counts;
    const key = `${side} ${name}`;
    const counts = combatants.get(key) ?? noCombatantCounts(seat.combatant);
    combatants.set(key, counts);
    this.#entries[seat.index] = { seat, counts, hasFallen: false };
    return this.#entries[seat.index];
  }
}

function noCombatantCounts({ name, side, character }: Combatant): CombatantCounts {
  return {
    name,
    side,
    title: character.classTitle(),
    falls: 0,
    dealt: 0,
    taken: 0,
    healed: 0,
    attack: 0,
    guard: 0,
    flee: 0,
    abilities: new Map(),
    consumables: new Map(),
    health: 0,
    resources: new Map(),
  };
}

export function countReserves(
  counts: Reserves,
  character: Character,
  resources: readonly string[] = [],
): void {
  counts.health += character.health;
  increase(counts.resources, "mana", character.mana);
  for (const name of resources) increase(counts.resources, name, statOf(character, name));
}
