import type { Seat, Team } from "@rpg/characters/internal";
import { type Battle, stateBetweenTurns, stateInPlay } from "../battle.js";
import { type Action, atEachTarget, type Choice, choiceOf, legalActions, requireLegal } from "../choices.js";
import { replaysOf } from "../odds/replays.js";
import { Tally } from "../odds/tally.js";
import type { BattleState, Side } from "../state.js";
import { playTurn } from "../turn/turns.js";
import { byTactics, finishByTactics } from "./tactics.js";

/** The continuations that one decision plays, whatever the number of choices. */
const CONTINUATIONS = 120;
/** More choices than this could not each get a continuation in the first stage. */
const MAX_RIVALS = 32;

/**
 * A stronger player. It tries each choice on copies of the battle, lets tactics finish those, and takes the choice that
 * fares best. The copies have rolls of their own, so it knows no more than a person would. It never flees, and takes
 * about as long for a choice as 100 simulated battles do.
 * @throws {@link BattleError} `battle-over`; what `copyParty` throws.
 */
export function lookAhead(battle: Battle): Choice {
  const state = stateInPlay(battle);
  const replay = replaysOf(stateBetweenTurns(battle, "copied").toRecord(), new Tally(), true);
  const { side } = (state.turns.actor as Seat).combatant;
  let rivals = choicesToTry(state, byTactics(battle)).map((choice) => ({ choice, score: 0 }));

  // Successive halving: each stage has an equal share of the work, and drops the worse half of the choices.
  const stages = Math.ceil(Math.log2(rivals.length));
  while (rivals.length > 1) {
    for (let tries = Math.ceil(CONTINUATIONS / stages / rivals.length); tries > 0; tries--) {
      // One seed for all the rivals, so that luck favours none.
      const seed = String(battle.random());
      for (const rival of rivals) rival.score += scoreAfter(replay(seed), rival.choice, side);
    }
    rivals = rivals.sort((one, other) => other.score - one.score).slice(0, Math.ceil(rivals.length / 2));
  }
  return rivals[0].choice;
}

/** The tactics' own choice comes first, and so wins a tie. Of too many, each action keeps its weakest targets. */
function choicesToTry(state: BattleState, usual: Choice): Choice[] {
  const byAction = legalActions(state).map(atEachTarget);
  const healthOf = ({ targets }: Action) => targets[0].health;
  const ranked = byAction.flatMap((aimed) =>
    aimed.toSorted((one, other) => healthOf(one) - healthOf(other)).map((action, rank) => ({ action, rank })),
  );
  const kept = new Set(
    ranked
      .sort((one, other) => one.rank - other.rank)
      .slice(0, MAX_RIVALS)
      .map(({ action }) => action),
  );
  const choices = [
    usual,
    ...byAction
      .flat()
      .filter((action) => kept.has(action))
      .map(choiceOf),
  ];
  const distinct = new Map(choices.map((choice) => [JSON.stringify(choice), choice]));
  return [...distinct.values()].filter(({ type }) => type !== "flee").slice(0, MAX_RIVALS);
}

/** A win counts most. The health left on each side tells a narrow result from a clear one, with far fewer tries. */
function scoreAfter(copy: BattleState, choice: Choice, side: Side): number {
  const { allies, enemies } = copy.turns.actor as Seat;
  const totalOf = ({ seats }: Team, what: "health" | "maxHealth") =>
    seats.reduce((sum, { combatant }) => sum + combatant.character[what], 0);
  const [ours, theirs] = [totalOf(allies, "maxHealth"), totalOf(enemies, "maxHealth")];
  copy.scene.run(() => playTurn(copy, requireLegal(copy, choice)));
  finishByTactics(copy);
  return (
    Number(copy.outcome?.winner === side) +
    2 * (totalOf(allies, "health") / ours - totalOf(enemies, "health") / theirs)
  );
}
