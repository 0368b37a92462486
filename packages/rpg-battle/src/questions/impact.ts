import type { ContentOptions } from "@rpg/characters";
import { BattleError } from "../battle-error.js";
import { requireOptions } from "../checks.js";
import { characterOf } from "../members.js";
import type { Counts } from "../odds/counts.js";
import { type Differences, differencesOf, requirePairs } from "../odds/difference.js";
import { membersOf, type Route, routeOf, type Subject, subjectsOf } from "../odds/route.js";
import { conditionsOf } from "../odds/simulation.js";
import { playUpTo, runHere, type Study } from "../odds/study.js";
import { type Asset, simulationOf } from "../odds/trial.js";
import type { Side } from "../state.js";
import { COMPARE_KEYS, type CompareOptions, DEFAULT_PAIRS } from "./compare-games.js";

/** What happens when one side does without one thing. In each difference, `after` is without it. */
export interface Impact extends Differences {
  readonly side: Side;
  readonly kind: "ability" | "consumable" | "item";
  readonly name: string;
  /** How often that side chooses it in a mean battle or journey, when it has it. It is 0 for what is worn. */
  readonly uses: number;
}

/** The answer of {@link measureImpact}. */
export interface ImpactResult extends Subject {
  /** With nothing taken away. */
  readonly heroesWin: number;
  /** The one that moves the chance most comes first. */
  readonly impacts: readonly Impact[];
  readonly battles: number;
  readonly seed: string;
}

/**
 * Which ability or item matters: plays one `encounter` or `journey` without each ability, consumable and worn item of
 * either side, under the same seeds. Who loses an ability follows its next tactic, so two things that stand in for each
 * other can each seem not to matter. What only a summoned character wears is not tried.
 * @throws {@link BattleError} `invalid-argument` unless the options name one of the two; what {@link gameOdds} throws.
 */
export function measureImpact(content: ContentOptions, options: CompareOptions): ImpactResult {
  return runHere(studyImpact(content, options));
}

export function* studyImpact(content: ContentOptions, options: CompareOptions): Study<ImpactResult> {
  const { level, onProgress, encounter, journey } = requireOptions(
    options,
    "The options of measureImpact",
    COMPARE_KEYS,
  );
  if ((encounter === undefined) === (journey === undefined))
    throw new BattleError("invalid-argument", "Name one encounter or one journey.");
  const battles = requirePairs(options.battles ?? DEFAULT_PAIRS);
  const conditions = { ...conditionsOf(options), keepsFigures: true };
  const [subject] = subjectsOf(content, options);

  const usual = simulationOf(content, { ...subject, level }, conditions);
  // How much work there is, is known only once this has shown what gets used.
  yield playUpTo(
    [usual],
    () => battles,
    () => onProgress?.(0),
  );
  const assets = distinct([...usedIn(usual.counts), ...ownedOn(content, routeOf(content, subject, level))]);

  const impacts: Impact[] = [];
  for (const { uses, ...without } of assets) {
    const deprived = simulationOf(content, { ...subject, level, without }, conditions);
    const onAdded = () => onProgress?.((impacts.length + deprived.counts.runs / battles) / assets.length);
    yield playUpTo([deprived], () => battles, onAdded);
    impacts.push(
      Object.freeze({ ...without, uses: uses / battles, ...differencesOf(usual.figures, deprived.figures) }),
    );
  }
  const by = (key: "heroesWin" | "healthShare", one: Impact, other: Impact) =>
    Math.abs(other[key].change) - Math.abs(one[key].change);
  impacts.sort((one, other) => by("heroesWin", one, other) || by("healthShare", one, other));
  return Object.freeze({
    ...subject,
    heroesWin: usual.counts.endings.heroes / battles,
    impacts: Object.freeze(impacts),
    battles,
    seed: conditions.seed,
  });
}

type CountedAsset = Asset & { uses: number };

/** This finds what no one starts with: an ability of an effect or of a later level, a drop, or what a newcomer brings. */
function* usedIn({ stages }: Counts): Generator<CountedAsset> {
  for (const { side, abilities, consumables } of stages.flatMap(({ battle }) => [
    ...battle.combatants.values(),
  ])) {
    for (const [name, uses] of abilities) yield { side, kind: "ability", name, uses };
    for (const [name, uses] of consumables) yield { side, kind: "consumable", name, uses };
  }
}

function* ownedOn(content: ContentOptions, route: Route): Generator<CountedAsset> {
  for (const [stage, { encounter }] of route.entries()) {
    for (const { side, ...member } of membersOf(encounter)) {
      const { abilities, equipment } = characterOf(content, member);
      for (const { name } of abilities) yield { side, kind: "ability", name, uses: 0 };
      for (const { name } of equipment) yield { side, kind: "item", name, uses: 0 };
    }
    const bags = { heroes: stage === 0 ? encounter.bag : {}, foes: encounter.foeBag };
    for (const side of ["heroes", "foes"] as const) {
      for (const [name, count] of Object.entries(bags[side] ?? {}))
        if (count > 0) yield { side, kind: "consumable", name, uses: 0 };
    }
  }
}

/** Each once, with the sum of its uses. */
function distinct(assets: readonly CountedAsset[]): CountedAsset[] {
  const byKey = new Map<string, CountedAsset>();
  for (const asset of assets) {
    const key = `${asset.side} ${asset.kind} ${asset.name}`;
    byKey.set(key, { ...asset, uses: asset.uses + (byKey.get(key)?.uses ?? 0) });
  }
  return [...byKey.values()];
}
