import { blowOf } from "../blow.js";
import type { Duellist } from "../duel.js";
import { Onslaught } from "./onslaught.js";
import { type DuelSummary, Race } from "./race.js";
import { type Pace, paceOf, requireComputable, workOf } from "./work.js";

/** The fighters who wear one armour. A blow is the same against any of them. */
export interface Camp {
  readonly armour: number;
  /** Their indexes in the list of all fighters. */
  readonly members: readonly number[];
  /** Distinct and rising. */
  readonly hitPoints: readonly number[];
}

/** Is told the odds of the fighters at two indexes. */
type OnResult = (first: number, second: number, summary: DuelSummary) => void;

/** A fighter in a meeting. */
interface Entrant {
  readonly index: number;
  readonly fighter: Duellist;
  /** Which of their own camp's hit points are theirs. */
  readonly place: number;
  readonly foes: Camp;
  readonly pace: Pace;
  /** A bound on the blows of their longest race. */
  mostBlows: number;
  onslaught: Onslaught | undefined;
}

const STALEMATE: DuelSummary = { fighter1Wins: 0, fighter2Wins: 0, expectedRounds: Infinity };
/** The operations that one step of a race is worth. */
const RACE_STEP = 20;
/** Blows between two visits to a race: enough that reaching it in memory is not most of the work. */
const STRIDE = 16;

const ceilingOf = ({ hitPoints }: Camp) => hitPoints[hitPoints.length - 1];
const isStalemate = (one: Entrant, other: Entrant) => one.pace.blow.most === 0 && other.pace.blow.most === 0;

/** All the duels between two camps, or within one. */
export class Meeting {
  readonly #entrants: readonly Entrant[];
  /** How many of the entrants, from the first, are of the home camp. */
  readonly #hosts: number;

  constructor(fighters: readonly Duellist[], home: Camp, away: Camp) {
    const enter = (own: Camp, foes: Camp) =>
      own.members.map((index): Entrant => {
        const fighter = fighters[index];
        const pace = paceOf(blowOf(fighter.weapon, foes.armour, ceilingOf(foes)));
        const place = own.hitPoints.indexOf(fighter.hitPoints);
        return { index, fighter, place, foes, pace, mostBlows: 0, onslaught: undefined };
      });
    this.#entrants = [...enter(home, away), ...(home === away ? [] : enter(away, home))];
    this.#hosts = home.members.length;
  }

  /** How many totals `play` keeps in memory. */
  totals(): number {
    return this.#entrants.reduce((sum, { foes }) => sum + ceilingOf(foes), 0);
  }

  /**
   * Tells `spend`, piece by piece, a bound on the operations of `play`. Refuses a duel that `duelOdds` would.
   */
  estimate(spend: (work: number) => void): void {
    const prolong = (entrant: Entrant, blows: number) => {
      if (blows <= entrant.mostBlows) return;
      const ceiling = ceilingOf(entrant.foes);
      spend(workOf(entrant.pace, ceiling, blows) - workOf(entrant.pace, ceiling, entrant.mostBlows));
      entrant.mostBlows = blows;
    };
    this.#forEachPair((one, other) => {
      if (isStalemate(one, other)) return;
      const duel = { fighter1: one.fighter, fighter2: other.fighter };
      const blows = requireComputable(duel, { fighter1: one.pace, fighter2: other.pace });
      prolong(one, blows);
      prolong(other, blows);
      spend(blows * RACE_STEP);
    });
  }

  /** Runs all the races, a stride at a time, so that they can share the onslaughts. */
  play(onResult: OnResult): void {
    let running: { first: number; second: number; race: Race }[] = [];
    const advance = (first: number, second: number, race: Race) => {
      if (race.advance()) running.push({ first, second, race });
      else onResult(first, second, race.summary());
    };
    this.#forEachPair((one, other) => {
      if (isStalemate(one, other)) onResult(one.index, other.index, STALEMATE);
      else advance(one.index, other.index, new Race(attackOf(one, other), attackOf(other, one), "coin"));
    });
    while (running.length > 0) {
      const due = running;
      running = [];
      for (const { first, second, race } of due) advance(first, second, race);
    }
  }

  #forEachPair(visit: (one: Entrant, other: Entrant) => void): void {
    const entrants = this.#entrants;
    const hasGuests = entrants.length > this.#hosts;
    for (let host = 0; host < this.#hosts; host++) {
      for (let foe = hasGuests ? this.#hosts : host + 1; foe < entrants.length; foe++) {
        visit(entrants[host], entrants[foe]);
      }
    }
  }
}

function attackOf(attacker: Entrant, defender: Entrant) {
  attacker.onslaught ??= new Onslaught(attacker.pace.blow, attacker.foes.hitPoints, STRIDE);
  return { onslaught: attacker.onslaught, target: defender.place };
}
