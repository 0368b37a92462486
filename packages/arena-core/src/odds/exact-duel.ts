import { grouped, refuseOverLimit } from "../checks.js";
import { type BySide, both, type Duellist, opponentOf, type Starter, titleOf } from "../duel.js";
import { BlowsToKill } from "./blows-to-kill.js";
import { uncertain } from "./chance.js";
import { blowsOf } from "./duellists.js";
import { MAX_STEPS, requireFewHitPoints, requireUsualBlows, WorkLimit } from "./limits.js";

/** The answer to "who wins, and how soon?". Chances are numbers from 0 to 1. */
export interface DuelSummary {
  readonly fighter1Wins: number;
  readonly fighter2Wins: number;
  /** The mean number of rounds. A round is one blow. */
  readonly expectedRounds: number;
}

/** One fighter's blows, and which of their targets is the opponent. */
export interface Attack {
  readonly blowsToKill: BlowsToKill;
  readonly target: number;
}

/** A duel is followed until the chance that it goes on is this share of the smaller chance to win... */
const NEGLIGIBLE_SHARE = 1e-16;
/** ...or below this. */
const NEGLIGIBLE_CHANCE = 1e-300;
/** Rounding errors grow with the number of blows, and stay under 1e-9 up to this one. */
const MAX_BLOWS = 4_000_000;

/**
 * Every way that a duel can go, followed two rounds at a time. How many blows one fighter needs to kill does not
 * depend on the other's blows, so whoever needs fewer wins, and a tie goes to the starter. Chances are only ever
 * multiplied and added, so the smallest keep all their digits.
 */
export class ExactDuel {
  readonly attacks: BySide<Attack>;
  /** The chance that fighter 1 starts. */
  readonly starts1: number;
  /** The blows that each side has struck, and about how many they will. */
  blows = 0;
  readonly usualBlows: number;
  /** The chance that the duel ended on the first of the latest two rounds, and on the second. */
  endedOnFirst = 0;
  endedOnSecond = 0;
  readonly #duel: BySide<Duellist>;
  readonly #canWin1: boolean;
  readonly #canWin2: boolean;
  #wins1 = 0;
  #wins2 = 0;
  #rounds = 0;

  constructor(duel: BySide<Duellist>, attacks: BySide<Attack>, starter: Starter) {
    const { fighter1, fighter2 } = attacks;
    this.attacks = attacks;
    this.starts1 = starter === "coin" ? 0.5 : Number(starter === "fighter1");
    this.usualBlows = requireUsualBlows(duel, {
      fighter1: fighter1.blowsToKill.blow,
      fighter2: fighter2.blowsToKill.blow,
    });
    // Counting these blows before they are struck lets a refusal come at once.
    fighter1.blowsToKill.countSteps(this.usualBlows);
    fighter2.blowsToKill.countSteps(this.usualBlows);
    this.#duel = duel;
    this.#canWin1 = canWin(fighter1, fighter2, starter !== "fighter2");
    this.#canWin2 = canWin(fighter2, fighter1, starter !== "fighter1");
  }

  /** A duel that shares nothing with others, and has a limit of its own. */
  static alone(duel: BySide<Duellist>, starter: Starter): ExactDuel {
    Object.values(duel).forEach(requireFewHitPoints);
    const problem = `${titleOf(duel)} is too large for exact odds`;
    const limit = new WorkLimit(
      MAX_STEPS,
      problem,
      "Scale down the hit points and the damage, or simulate it",
    );
    const blows = blowsOf(duel);
    const attacks = both((side) => ({
      blowsToKill: new BlowsToKill(blows[side], [duel[opponentOf(side)].hitPoints], limit),
      target: 0,
    }));
    return new ExactDuel(duel, attacks, starter);
  }

  /** Plays a blow of each side, and says whether to go on. Duels that share a `BlowsToKill` advance in step. */
  advance(): boolean {
    if (this.blows === MAX_BLOWS) this.#refuseLength();
    const { blowsToKill: on2, target: target2 } = this.attacks.fighter1;
    const { blowsToKill: on1, target: target1 } = this.attacks.fighter2;
    if (on1.blows === this.blows) on1.advance();
    if (on2.blows === this.blows) on2.advance();

    const { starts1 } = this;
    const starts2 = 1 - starts1;
    // Whoever strikes second must first survive the other's latest blow.
    const firstWins1 = starts1 * on1.aliveBefore[target1] * on2.killed[target2];
    const firstWins2 = starts2 * on2.aliveBefore[target2] * on1.killed[target1];
    const secondWins1 = starts2 * on1.aliveAfter[target1] * on2.killed[target2];
    const secondWins2 = starts1 * on2.aliveAfter[target2] * on1.killed[target1];
    this.#wins1 += firstWins1 + secondWins1;
    this.#wins2 += firstWins2 + secondWins2;
    this.endedOnFirst = firstWins1 + firstWins2;
    this.endedOnSecond = secondWins1 + secondWins2;
    const round = 2 * ++this.blows;
    this.#rounds += (round - 1) * this.endedOnFirst + round * this.endedOnSecond;

    const smaller = Math.min(this.#canWin1 ? this.#wins1 : 1, this.#canWin2 ? this.#wins2 : 1);
    const undecided = on1.aliveAfter[target1] * on2.aliveAfter[target2];
    return undecided > smaller * NEGLIGIBLE_SHARE && undecided > NEGLIGIBLE_CHANCE;
  }

  summary(): DuelSummary {
    const total = this.#wins1 + this.#wins2;
    const isOpen = this.#canWin1 && this.#canWin2;
    return {
      fighter1Wins: isOpen ? uncertain(this.#wins1 / total) : Number(this.#canWin1),
      fighter2Wins: isOpen ? uncertain(this.#wins2 / total) : Number(this.#canWin2),
      expectedRounds: this.#rounds / total,
    };
  }

  #refuseLength(): never {
    const reason = `it may still go on after ${grouped(2 * MAX_BLOWS)} rounds`;
    return refuseOverLimit(
      `${titleOf(this.#duel)} is too long for exact odds: ${reason}. Simulate it instead.`,
      2 * MAX_BLOWS,
    );
  }
}

/** Whether one side's best rolls beat the other's worst. Unlike a computed chance, this cannot underflow. */
function canWin(own: Attack, other: Attack, mayStart: boolean): boolean {
  const fewestBlows = Math.ceil(own.blowsToKill.hitPoints[own.target] / own.blowsToKill.blow.most);
  const mostBlowsSurvived =
    Math.ceil(other.blowsToKill.hitPoints[other.target] / other.blowsToKill.blow.least) - 1;
  return Number.isFinite(fewestBlows) && fewestBlows <= mostBlowsSurvived + Number(mayStart);
}
