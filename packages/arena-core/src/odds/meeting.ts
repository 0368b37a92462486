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

/** The odds of the fighters at two indexes. */
export interface Result {
  readonly first: number;
  readonly second: number;
  readonly summary: DuelSummary;
}

/** A fighter in a meeting. */
interface Entrant {
  readonly index: number;
  readonly fighter: Duellist;
  /** Which of their own camp's hit points are theirs. */
  readonly place: number;
  readonly foes: Camp;
  readonly pace: Pace;
  onslaught?: Onslaught;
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
  readonly #pairs: (readonly [Entrant, Entrant])[] = [];

  constructor(fighters: readonly Duellist[], home: Camp, away: Camp) {
    const enter = (own: Camp, foes: Camp) =>
      own.members.map((index): Entrant => {
        const fighter = fighters[index];
        const pace = paceOf(blowOf(fighter.weapon, foes.armour, ceilingOf(foes)));
        return { index, fighter, place: own.hitPoints.indexOf(fighter.hitPoints), foes, pace };
      });
    const hosts = enter(home, away);
    const guests = home === away ? [] : enter(away, home);
    this.#entrants = [...hosts, ...guests];
    hosts.forEach((host, position) => {
      for (const guest of home === away ? hosts.slice(position + 1) : guests) this.#pairs.push([host, guest]);
    });
  }

  /** How many totals `play` keeps in memory. */
  totals(): number {
    return this.#entrants.reduce((sum, { foes }) => sum + ceilingOf(foes), 0);
  }

  /** A bound on the operations of `play`. Refuses a duel that `duelOdds` would refuse. */
  work(): number {
    const longest = new Map<Entrant, number>();
    let work = 0;
    for (const pair of this.#pairs) {
      const [one, other] = pair;
      if (isStalemate(one, other)) continue;
      const duel = { fighter1: one.fighter, fighter2: other.fighter };
      const blows = requireComputable(duel, { fighter1: one.pace, fighter2: other.pace });
      for (const entrant of pair) longest.set(entrant, Math.max(blows, longest.get(entrant) ?? 0));
      work += blows * RACE_STEP;
    }
    for (const [{ pace, foes }, blows] of longest) work += workOf(pace, ceilingOf(foes), blows);
    return work;
  }

  /** Runs all the races in step. After each stride, yields the duels that it settled. */
  *play(): Generator<Result[]> {
    const stalemates = this.#pairs.filter(([one, other]) => isStalemate(one, other));
    yield stalemates.map(([one, other]) => ({ first: one.index, second: other.index, summary: STALEMATE }));

    let running = this.#pairs
      .filter(([one, other]) => !isStalemate(one, other))
      .map(([one, other]) => {
        const race = new Race(attackOf(one, other), attackOf(other, one), "coin");
        return { first: one.index, second: other.index, race };
      });
    while (running.length > 0) {
      const settled: Result[] = [];
      running = running.filter(({ first, second, race }) => {
        if (race.advance()) return true;
        settled.push({ first, second, summary: race.summary() });
        return false;
      });
      yield settled;
    }
  }
}

function attackOf(attacker: Entrant, defender: Entrant) {
  attacker.onslaught ??= new Onslaught(attacker.pace.blow, attacker.foes.hitPoints, STRIDE);
  return { onslaught: attacker.onslaught, target: defender.place };
}
