import type { Starter } from "../duel.js";
import { uncertain } from "./chance.js";
import type { Onslaught } from "./onslaught.js";

/** The answer to "who wins, and how soon?". Chances are numbers from 0 to 1. */
export interface DuelSummary {
  readonly fighter1Wins: number;
  readonly fighter2Wins: number;
  /** The mean number of rounds. A round is one blow. */
  readonly expectedRounds: number;
}

/** One fighter's part in a race: their blows, and the opponent among the targets of those. */
export interface Attack {
  readonly onslaught: Onslaught;
  readonly target: number;
}

/** A race stops when the chance that it is still on is this share of the smaller chance to win... */
export const NEGLIGIBLE_SHARE = 1e-16;
/** ...or below this. */
export const NEGLIGIBLE_CHANCE = 1e-300;

/**
 * A duel as a race. How many blows one fighter needs to kill does not depend on the other's blows, so each
 * side is followed alone, and whoever needs fewer wins; a tie goes to the starter. Chances are only ever
 * multiplied and added, so the smallest keep all their digits.
 */
export class Race {
  /** The chance that fighter 1 starts. */
  readonly starts1: number;
  /** The chance that the duel ended on the first of the latest two rounds, and on the second. */
  endedOnFirst = 0;
  endedOnSecond = 0;
  readonly #attack1: Attack;
  readonly #attack2: Attack;
  readonly #canWin1: boolean;
  readonly #canWin2: boolean;
  #blows = 0;
  #wins1 = 0;
  #wins2 = 0;
  #rounds = 0;

  /** Both onslaughts must have the same stride. */
  constructor(attack1: Attack, attack2: Attack, starter: Starter) {
    this.starts1 = starter === "coin" ? 0.5 : Number(starter === "fighter1");
    this.#attack1 = attack1;
    this.#attack2 = attack2;
    this.#canWin1 = canWin(attack1, attack2, starter !== "fighter2");
    this.#canWin2 = canWin(attack2, attack1, starter !== "fighter1");
  }

  /**
   * Plays one stride of blows, and says whether the race goes on. Races that share an onslaught take turns.
   */
  advance(): boolean {
    const { onslaught: on2, target: target2 } = this.#attack1;
    const { onslaught: on1, target: target1 } = this.#attack2;
    if (on1.blows === this.#blows) on1.advance();
    if (on2.blows === this.#blows) on2.advance();

    const { starts1 } = this;
    const starts2 = 1 - starts1;
    const row1 = on1.rowOf(target1);
    const row2 = on2.rowOf(target2);
    const { standing: standing1, felled: felled1 } = on1;
    const { standing: standing2, felled: felled2 } = on2;
    for (let column = 1; column <= on1.stride; column++) {
      const cell1 = row1 + column;
      const cell2 = row2 + column;
      // To strike first, a fighter must have stood one blow fewer than to strike second.
      const firstWins1 = starts1 * standing1[cell1 - 1] * felled2[cell2];
      const firstWins2 = starts2 * standing2[cell2 - 1] * felled1[cell1];
      const secondWins1 = starts2 * standing1[cell1] * felled2[cell2];
      const secondWins2 = starts1 * standing2[cell2] * felled1[cell1];
      this.#wins1 += firstWins1 + secondWins1;
      this.#wins2 += firstWins2 + secondWins2;
      this.endedOnFirst = firstWins1 + firstWins2;
      this.endedOnSecond = secondWins1 + secondWins2;
      const round = 2 * ++this.#blows;
      this.#rounds += (round - 1) * this.endedOnFirst + round * this.endedOnSecond;

      const smaller = Math.min(this.#canWin1 ? this.#wins1 : 1, this.#canWin2 ? this.#wins2 : 1);
      const undecided = standing1[cell1] * standing2[cell2];
      if (undecided <= smaller * NEGLIGIBLE_SHARE || undecided <= NEGLIGIBLE_CHANCE) return false;
    }
    return true;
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
}

/** Whether one side's best rolls beat the other's worst. Unlike a computed chance, this cannot underflow. */
function canWin(own: Attack, other: Attack, mayStart: boolean): boolean {
  const fewestBlows = Math.ceil(own.onslaught.hitPoints[own.target] / own.onslaught.blow.most);
  const mostBlowsSurvived =
    Math.ceil(other.onslaught.hitPoints[other.target] / other.onslaught.blow.least) - 1;
  return Number.isFinite(fewestBlows) && fewestBlows <= mostBlowsSurvived + Number(mayStart);
}
