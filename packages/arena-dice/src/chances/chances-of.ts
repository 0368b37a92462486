import { MANY_ARGUMENTS, ONE_ARGUMENT, OPERATORS } from "../arithmetic.js";
import type { Expression, Group, Rule } from "../expression.js";
import { type WorkLimit, withinRule } from "../limits.js";
import { notationOf } from "../notation/format.js";
import { binomial } from "./binomial.js";
import { certain, type Distribution, mapped, paired, STEPS, Tally } from "./distribution.js";
import { type Kind, keptChances } from "./keep.js";
import { poolChances, scored } from "./pool-chances.js";
import { sumOfTwo } from "./sums.js";

const STEPS_A_CALL = 150;
const STEPS_AN_ARGUMENT = 3;

/** `depth` counts the rules around the expression. */
export function chancesOf(expression: Expression, work: WorkLimit, depth = 0): Distribution {
  const of = (part: Expression) => chancesOf(part, work, depth);
  switch (expression.kind) {
    case "constant":
      return certain(expression.value);
    case "pool":
      return poolChances(
        expression,
        expression.sets.map(({ count }) => of(count)),
        work,
      );
    case "group":
      return groupChances(expression, of, work);
    case "rule":
      return ruleChances(expression, work, withinRule(depth));
    case "sum": {
      const parts = expression.terms.map(({ sign, operand }) =>
        sign > 0 ? of(operand) : mapped(of(operand), (total) => 0 - total, work),
      );
      if (expression.modifier !== 0) parts.push(certain(expression.modifier));
      return parts.reduce((sum, part) => sumOfTwo(sum, part, work));
    }
    case "product":
      return expression.factors.reduce(
        (product, { operator, operand }) => paired(product, of(operand), OPERATORS[operator], work),
        of(expression.first),
      );
    case "call":
      return mapped(of(expression.operand), ONE_ARGUMENT[expression.name], work);
    case "extreme":
      return expression.operands
        .map(of)
        .reduce((a, b) => paired(a, b, MANY_ARGUMENTS[expression.name], work));
  }
}

function groupChances(group: Group, of: (member: Expression) => Distribution, work: WorkLimit): Distribution {
  if (!group.keep) {
    const scores = group.members.map((member) => scored(of(member), group.target, work));
    return scores.reduce((sum, score) => sumOfTwo(sum, score, work));
  }
  const kinds = new Map<string, Kind>();
  for (const member of group.members) {
    const notation = notationOf(member);
    const { values, count } = kinds.get(notation) ?? { values: of(member), count: 0 };
    kinds.set(notation, { values, count: count + 1 });
  }
  return keptChances([...kinds.values()], group, work);
}

function ruleChances({ operands, times, apply }: Rule, work: WorkLimit, depth: number): Distribution {
  const inputs = operands.map((operand) => chancesOf(operand, work, depth));
  const outcomes = new Map<Expression, number>();
  const tally = new Tally(work);
  const visit = (totals: number[], chance: number) => {
    work.spend(STEPS_A_CALL + totals.length * STEPS_AN_ARGUMENT);
    const outcome = apply(totals);
    if (outcome.kind === "constant") tally.add(outcome.value, chance);
    else {
      if (!outcomes.has(outcome)) work.spend(10 * STEPS.list);
      outcomes.set(outcome, (outcomes.get(outcome) ?? 0) + chance);
    }
  };
  if (times === 1) eachCombination(inputs, visit);
  else eachSortedHand(inputs[0], times, visit, work);
  for (const [outcome, chance] of outcomes) tally.addAll(chancesOf(outcome, work, depth), chance);
  return tally.finish();
}

type Visitor = (totals: number[], chance: number) => void;

/** Counts through the totals of all the inputs, as an odometer does. */
function eachCombination(inputs: readonly Distribution[], visit: Visitor): void {
  const places = inputs.map(() => 0);
  for (let turning = 0; turning < inputs.length; ) {
    visit(
      places.map((place, input) => inputs[input].totals[place]),
      places.reduce((chance, place, input) => chance * inputs[input].chances[place], 1),
    );
    for (turning = 0; turning < inputs.length; turning++) {
      if (++places[turning] < inputs[turning].totals.length) break;
      places[turning] = 0;
    }
  }
}

/** Goes through the ways in which `count` dice can fall, whatever their order: far fewer than all the ways. */
function eachSortedHand(
  { totals, chances }: Distribution,
  count: number,
  visit: Visitor,
  work: WorkLimit,
): void {
  const above = chances.map(() => 0);
  for (let index = chances.length - 2; index >= 0; index--)
    above[index] = above[index + 1] + chances[index + 1];

  // Each entry has settled how many dice show each of the totals before `index`.
  const unfinished = [{ index: 0, hand: [] as number[], chance: 1 }];
  for (let entry = unfinished.pop(); entry; entry = unfinished.pop()) {
    const { index, hand, chance } = entry;
    work.spend(STEPS_A_CALL + count * STEPS_AN_ARGUMENT);
    binomial(count - hand.length, chances[index], above[index]).forEach((share, showing) => {
      if (share === 0) return;
      work.spend(STEPS.total + (hand.length + showing) * STEPS_AN_ARGUMENT);
      const longer = hand.slice();
      for (let added = 0; added < showing; added++) longer.push(totals[index]);
      if (longer.length === count) visit(longer, chance * share);
      else unfinished.push({ index: index + 1, hand: longer, chance: chance * share });
    });
  }
}
