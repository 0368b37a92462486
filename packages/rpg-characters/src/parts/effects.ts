import type { BattleReferee } from "../battles/referee.js";
import type { Character } from "../character.js";
import { MAX_LIST } from "../errors/limits.js";
import { requireAtMost } from "../errors/require.js";
import type { ActiveEffect, Effect, EffectAmounts } from "../values/effect.js";
import type { CharacterEvent } from "../values/events.js";
import type { Emitter } from "./emitter.js";

/** The effects on a character: one entry a stack, the oldest first. */
export class Effects {
  stunned = false;
  private stacks: readonly ActiveEffect[] = [];

  constructor(private readonly events: Emitter) {}

  get list(): readonly ActiveEffect[] {
    return Object.freeze(this.stacks);
  }
  set list(stacks: readonly ActiveEffect[]) {
    this.stacks = stacks;
    this.stunned = stacks.some((stack) => stack.stuns);
  }

  requireRoomFor(count: number): void {
    requireAtMost(this.stacks.length + count, MAX_LIST, `effects on ${this.events.owner.name}`);
  }

  /** Beyond `maxStacks`, the oldest stacks of the same name make way. */
  add(
    { name, turns, repeat, maxStacks, stuns, modifiers }: Effect,
    amounts: EffectAmounts,
    user: Character,
  ): void {
    const earlier = this.stacks.filter((stack) => stack.name === name);
    const stacks = Math.min(earlier.length + 1, maxStacks);
    const replaced = earlier.slice(0, earlier.length + 1 - stacks);
    this.requireRoomFor(1 - replaced.length);
    const given: ActiveEffect = { name, turnsLeft: turns, ...amounts, stuns, modifiers };
    const [former] = repeat === "strongest" ? replaced : [];
    const keepsFormer = former !== undefined && strengthOf(former) > strengthOf(given);
    const turnsLeft = Math.max(turns, former?.turnsLeft ?? 0);
    const added = lasting(keepsFormer ? former : given, turnsLeft);
    this.list = [...this.stacks.filter((stack) => !replaced.includes(stack)), added];
    const event = { effect: name, turns: turnsLeft, stacks, refreshed: replaced.length > 0 };
    this.events.queue({ type: "effectApplied", ...event }, keepsFormer ? undefined : user);
  }

  /** Ends the stacks that `ends` picks, with one event for each name. Tells whether there were any. */
  end(cause: CharacterEvent<"effectEnded">["cause"], ends: (stack: ActiveEffect) => boolean): boolean {
    const ended = this.stacks.filter(ends);
    if (ended.length === 0) return false;
    this.list = this.stacks.filter((stack) => !ends(stack));
    for (const effect of new Set(ended.map(({ name }) => name))) {
      const stacksLeft = this.stacks.filter(({ name }) => name === effect).length;
      this.events.queue({ type: "effectEnded", effect, stacksLeft, cause });
    }
    return true;
  }

  /** Each stack loses a turn, unless the referee spares it. Tells whether any ran out. */
  countDown(referee: BattleReferee | undefined): boolean {
    if (this.stacks.length === 0) return false;
    this.list = this.stacks.map((stack) =>
      referee?.spares(stack) ? stack : lasting(stack, stack.turnsLeft - 1),
    );
    return this.end("expired", (stack) => stack.turnsLeft === 0);
  }
}

function lasting(stack: ActiveEffect, turnsLeft: number): ActiveEffect {
  const { name, damagePerTurn, healPerTurn, manaPerTurn, stuns, modifiers } = stack;
  return Object.freeze({ name, turnsLeft, damagePerTurn, healPerTurn, manaPerTurn, stuns, modifiers });
}

/** The sizes of all its amounts and modifiers, added up. */
function strengthOf({ damagePerTurn, healPerTurn, manaPerTurn, modifiers }: ActiveEffect): number {
  const amounts = [
    damagePerTurn,
    healPerTurn,
    manaPerTurn,
    ...modifiers.flatMap(({ flat, percent }) => [flat, percent]),
  ];
  return amounts.reduce((sum, amount) => sum + Math.abs(amount), 0);
}
