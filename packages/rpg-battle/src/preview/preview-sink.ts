import type { Blow } from "@rpg/characters";
import type { Cause, SceneEvent, Seat, Sink } from "@rpg/characters/internal";

/** The least, the most and the mean of an amount. */
export interface AmountRange {
  readonly min: number;
  readonly max: number;
  readonly mean: number;
}

/** What a choice would do to one combatant, triggers included. All but `hitChance` are for when something reaches it. */
export interface TargetPreview {
  readonly target: string;
  /**
   * `false` for one whom it reaches besides its targets, such as a user who drains or an ally who covers. A target is
   * listed again so, for what triggers do to it when the choice misses it.
   */
  readonly isTarget: boolean;
  /** That anything of it lands. 1 for what strikes no blow and has no `hit` rule of its own. */
  readonly hitChance: number;
  /** That a blow is critical. */
  readonly criticalChance: number;
  /** Of all its blows together, critical or not. `undefined` if there is none. */
  readonly damage: AmountRange | undefined;
  /** The health and the mana regained, before the target's maximum is counted. */
  readonly healing: AmountRange | undefined;
  readonly mana: AmountRange | undefined;
  /** By name, the change in each of the game's resources, and any loss of `mana`. The user's costs are not among them. */
  readonly resources: Readonly<Record<string, AmountRange>>;
  /** By name, the chance that it takes each effect, and that each of its effects ends. */
  readonly effects: Readonly<Record<string, number>>;
  readonly cures: Readonly<Record<string, number>>;
  readonly reviveChance: number;
  /** Whether it is summoned. */
  readonly joins: boolean;
  /**
   * Whether the play may fall outside these figures: they leave out an override of yours, or luck could go over 20,000 ways
   * and they are those of 2,000 random plays.
   */
  readonly isEstimate: boolean;
}

/** Amounts and facts, by kind and then by name. */
type Kind = "own" | "resources" | "effects" | "cures";
type Figures<Value> = Record<Kind, Map<string, Value>>;

const noFigures = <Value>(): Figures<Value> => ({
  own: new Map(),
  resources: new Map(),
  effects: new Map(),
  cures: new Map(),
});

interface Sum {
  min: number;
  max: number;
  total: number;
  /** The chance of the plays that had it. */
  chance: number;
  plays: number;
}

/** Hears many rehearsals of one choice, and sums up what they do to each combatant. */
export class PreviewSink implements Sink {
  #play = new Map<string, Figures<number>>();
  #isPaying = false;
  readonly #ofTargets: Map<string, Figures<Sum>>;
  readonly #ofOthers = new Map<string, Figures<Sum>>();

  constructor(targets: readonly string[]) {
    this.#ofTargets = new Map(targets.map((name) => [name, noFigures()]));
  }

  acted(): void {}

  hear(seat: Seat, event: SceneEvent, cause: Cause, blow: Blow | undefined): void {
    if (event.type === "paying") this.#isPaying = !event.isDone;
    if (this.#isPaying) return;
    const add = (kind: Kind, name: string, amount = 0) => {
      const figures = this.#play.get(seat.combatant.name) ?? noFigures();
      this.#play.set(seat.combatant.name, figures);
      figures.own.set("reached", 0);
      if (cause.by !== "trigger" && (event.type === "reached" || blow)) figures.own.set("hit", 0);
      figures[kind].set(name, (figures[kind].get(name) ?? 0) + amount);
    };
    if (event.type === "reached") {
      add("own", "reached");
      for (const amount of event.healing) add("own", "healing", amount);
      for (const amount of event.mana) add("own", "mana", amount);
    } else if (event.type === "damaged") {
      add("own", "damage", event.amount);
      if (blow?.critical) add("own", "critical");
    } else if (event.type === "resourceChanged") add("resources", event.resource, event.amount);
    else if (event.type === "manaChanged" && event.amount < 0) add("resources", "mana", event.amount);
    else if (event.type === "effectApplied") add("effects", event.effect);
    else if (event.type === "effectEnded" && event.cause === "removed") add("cures", event.effect);
    else if (event.type === "revived" || event.type === "joined") add("own", event.type);
  }

  /** Ends one rehearsal, which had this chance. */
  count(chance: number): void {
    for (const [target, figures] of this.#play) {
      const all = figures.own.has("hit") && this.#ofTargets.has(target) ? this.#ofTargets : this.#ofOthers;
      const sums = all.get(target) ?? noFigures();
      all.set(target, sums);
      for (const kind of Object.keys(figures) as Kind[]) {
        for (const [name, amount] of figures[kind]) {
          const {
            min = amount,
            max = amount,
            total = 0,
            chance: before = 0,
            plays = 0,
          } = sums[kind].get(name) ?? {};
          sums[kind].set(name, {
            min: Math.min(min, amount),
            max: Math.max(max, amount),
            total: total + amount * chance,
            chance: before + chance,
            plays: plays + 1,
          });
        }
      }
    }
    this.#play = new Map();
  }

  previews(isEstimate: boolean): TargetPreview[] {
    return [...this.#ofTargets, ...this.#ofOthers].map(
      ([target, { own, resources, effects, cures }], index) => {
        const { chance: reached = 0, plays = 0 } = own.get("reached") ?? {};
        const share = (sum: Sum | undefined) => (sum ? tidy(sum.chance / reached) : 0);
        const range = (sum: Sum): AmountRange => {
          // Where it was reached without this amount, that was 0.
          const [min, max] =
            sum.plays < plays ? [Math.min(sum.min, 0), Math.max(sum.max, 0)] : [sum.min, sum.max];
          return Object.freeze({ min, max, mean: Math.min(Math.max(tidy(sum.total / reached), min), max) });
        };
        const each = <Value>(sums: Map<string, Sum>, of: (sum: Sum) => Value) =>
          Object.freeze(Object.fromEntries(Array.from(sums, ([name, sum]) => [name, of(sum)])));
        const { damage, healing, mana } = each(own, range);
        return Object.freeze({
          target,
          isTarget: index < this.#ofTargets.size,
          hitChance: tidy(reached),
          criticalChance: share(own.get("critical")),
          damage,
          healing,
          mana,
          resources: each(resources, range),
          effects: each(effects, share),
          cures: each(cures, share),
          reviveChance: share(own.get("revived")),
          joins: own.has("joined"),
          isEstimate,
        });
      },
    );
  }
}

/** A sum of many chances is off in its last digits. */
const tidy = (value: number) => Number(value.toPrecision(12));
