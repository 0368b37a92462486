import { isAiming, type Moment, type Trigger } from "../battles/trigger.js";
import { MAX_AMOUNT, MAX_CHAINED_TRIGGERS } from "../errors/limits.js";
import { RpgError } from "../errors/rpg-error.js";
import type { TraitSource } from "../parts/borne-traits.js";
import type { CharacterState } from "../parts/state.js";
import { withoutResidue } from "../values/modifier.js";
import { Exchange, Play } from "./exchange.js";
import { type Formula, toAmount, toFormula } from "./formulas.js";
import { type Recipe, recipeFor } from "./recipe.js";
import type { Scene } from "./scene.js";
import { playSteps } from "./steps.js";

/** A trigger, ready to fire. */
interface Armed {
  readonly on: Moment;
  /** Its own, or else that of its class, item or effect. */
  readonly name: string;
  readonly isAnnounced: boolean;
  /** For one that fires once: what a battle remembers it by, as `item 0 Ring`. Saves hold this. */
  readonly onceKey: string | undefined;
  readonly chains: boolean;
  /** Whether it stands for an effect's `until`. */
  readonly isEnding: boolean;
  readonly condition: Formula | undefined;
  readonly chance: Formula | undefined;
  readonly steps: readonly Recipe[];
}

interface Due {
  readonly armed: Armed;
  readonly bearer: CharacterState;
  readonly other: CharacterState;
  readonly blow: Exchange | undefined;
  readonly amount: number;
  readonly isChained: boolean;
  isDone: boolean;
}

/** The triggers of one battle whose moment has come. They fire in that order, and never one inside another. */
export class Triggers {
  /** How many have had their moment so far, whether or not they then fired. */
  asked = 0;
  #due: Due[] = [];
  #isFiring = false;

  constructor(private readonly scene: Scene) {}

  note(
    moment: Moment,
    bearer: CharacterState,
    other: CharacterState,
    blow: Exchange | undefined,
    amount: number,
  ): void {
    for (const source of bearer.traits.answering) {
      for (const armed of armedOf(source, bearer)) {
        if (armed.on !== moment || (this.#isFiring && !armed.chains) || !isItsMoment(armed, source, bearer))
          continue;
        this.asked++;
        this.#due.push({ armed, bearer, other, blow, amount, isChained: this.#isFiring, isDone: false });
      }
    }
  }

  endEffectsOf(bearer: CharacterState): void {
    for (const due of this.#due) if (due.armed.isEnding && due.bearer === bearer) this.#fire(due);
  }

  /** For the moments before a blow, which no blow of a trigger's has. */
  answerNow(moment: Moment, bearer: CharacterState, other: CharacterState, blow: Exchange): void {
    if (this.#isFiring) return;
    const { length } = this.#due;
    this.note(moment, bearer, other, blow, 0);
    for (const due of this.#due.splice(length)) this.#fire(due);
  }

  settle(): void {
    if (this.#isFiring || this.#due.length === 0) return;
    let chained = 0;
    for (const due of this.#due) {
      if (due.isChained && ++chained > MAX_CHAINED_TRIGGERS) throw endless(this.#due);
      this.#fire(due);
    }
    this.forget();
  }

  forget(): void {
    this.#due = [];
  }

  #fire(due: Due): void {
    if (due.isDone) return;
    due.isDone = true;
    const { scene } = this;
    const { armed, bearer, other, blow, amount } = due;
    const { on, name, onceKey, condition, chance } = armed;
    const seat = scene.seatOf(bearer);
    if (!seat || (seat.health === 0 && on !== "falls") || (onceKey && seat.spent.includes(onceKey))) return;
    if (seat.isStunned && armed.steps.every(({ attacks }) => attacks)) return;
    const cause = { actor: seat, by: "trigger", using: name } as const;
    const play = new Play(bearer, cause, [other], false, amount, blow);
    const occasion = new Exchange(bearer, other, undefined, cause, play);
    if (blow) ({ labels: occasion.labels, element: occasion.element, critical: occasion.critical } = blow);
    if ((condition && !condition(occasion)) || (chance && !scene.luck?.happens(chance(occasion)))) return;

    scene.journal?.keep(bearer);
    if (onceKey) seat.spent = [...seat.spent, onceKey];
    if (armed.isAnnounced) scene.tell(bearer, { type: "triggered", trigger: name }, cause);
    const outer = [this.#isFiring, scene.falling] as const;
    [this.#isFiring, scene.falling] = [true, on === "falls" ? bearer : undefined];
    try {
      playSteps(scene, play, armed.steps);
    } finally {
      [this.#isFiring, scene.falling] = outer;
    }
  }
}

/** Only the effect that has gone runs out. One that its bearer has just given itself does not act at this turn's end. */
function isItsMoment(
  { on, isEnding }: Armed,
  { kind, name }: TraitSource,
  { effects }: CharacterState,
): boolean {
  if (kind !== "effect") return on !== "runsOut";
  if (on === "runsOut") return effects.stacks.every((stack) => stack.name !== name);
  return (
    on !== "turnEnd" ||
    isEnding ||
    effects.stacks.some((stack) => stack.name === name && stack.fresh !== "new")
  );
}

function endless(due: readonly Due[]): RpgError {
  const names = new Set(
    due.slice(-MAX_CHAINED_TRIGGERS / 2).map(({ armed }) => `${armed.name} on ${armed.on}`),
  );
  return new RpgError(
    "limit-exceeded",
    `Triggers set each other off more than ${MAX_CHAINED_TRIGGERS} times in a row: ${[...names].join(", ")}. Give one of them "once" or a condition.`,
    { limit: MAX_CHAINED_TRIGGERS },
  );
}

/** By their traits, and then by the source's name, since subclasses share those of their base. */
const armedByTraits = /* @__PURE__ */ new WeakMap<object, Map<string, readonly Armed[]>>();

function armedOf(source: TraitSource, { character }: CharacterState): readonly Armed[] {
  const owner = source.kind === "class" ? character.classTitle() : source.name;
  const byOwner = armedByTraits.get(source.traits) ?? new Map<string, readonly Armed[]>();
  const known = byOwner.get(owner);
  if (known) return known;
  const armed = armAll(source, owner);
  armedByTraits.set(source.traits, byOwner.set(owner, armed));
  return armed;
}

/** An effect's `until`, and the amounts of a class or an item each turn, are triggers too. */
function armAll({ kind, traits }: TraitSource, owner: string): Armed[] {
  const { triggers = [], until = [], damagePerTurn = 0, healPerTurn = 0, manaPerTurn = 0 } = traits;
  const endings = until.map(
    (one): Trigger => ({
      ...(typeof one === "string" ? { on: one } : one),
      chains: true,
      steps: [{ to: "self", cures: [owner] }],
    }),
  );
  const armed = [
    ...triggers.map((trigger, index) =>
      arm(trigger, owner, `${kind} ${index} ${kind === "class" ? "" : owner}`),
    ),
    ...endings.map((trigger) => ({ ...arm(trigger, owner, ""), isEnding: true })),
  ];
  if (!damagePerTurn && !healPerTurn && !manaPerTurn) return armed;
  const steps = [{ lose: { health: damagePerTurn } }, { gain: { health: healPerTurn } }];
  const eachTurn = arm({ on: "turnEnd", steps }, owner, "");
  const signed = toAmount(manaPerTurn, `The manaPerTurn of ${owner}`, -MAX_AMOUNT);
  const mana = {
    resource: "mana",
    isGain: false,
    amount: (one: Exchange) => Math.trunc(withoutResidue(signed(one))),
  };
  const [damage, healing] = eachTurn.steps;
  return [...armed, { ...eachTurn, steps: [damage, { ...healing, changes: [...healing.changes, mana] }] }];
}

function arm(trigger: Trigger, owner: string, key: string): Armed {
  const { on, name = owner, once = false, chains = false, chance } = trigger;
  return {
    on,
    name,
    isAnnounced: trigger.name !== undefined,
    onceKey: once ? key : undefined,
    chains: !isAiming(on) && (chains || once || ALWAYS_ANSWERED.includes(on)),
    isEnding: false,
    condition: trigger.if && toFormula(trigger.if),
    chance: chance === undefined ? undefined : toAmount(chance, `The chance of ${name}`),
    steps: trigger.steps.map((step) => recipeFor(step, name, [name])),
  };
}

const ALWAYS_ANSWERED: readonly Moment[] = ["falls", "allyFalls", "battleStart"];
