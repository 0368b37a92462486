import { type Blow, blowOf } from "../blow.js";
import type { Duellist } from "../duel.js";
import type { Camp } from "./camps.js";
import { Onslaught } from "./onslaught.js";
import { type DuelSummary, Race } from "./race.js";

/** Is told the odds of the fighters at two indexes. */
type OnResult = (first: number, second: number, summary: DuelSummary) => void;

/** A fighter in a meeting. */
interface Entrant {
  readonly index: number;
  /** Which of their own camp's hit points are theirs. */
  readonly place: number;
  readonly foes: Camp;
  readonly blow: Blow;
  onslaught: Onslaught | undefined;
}

const STALEMATE: DuelSummary = { fighter1Wins: 0, fighter2Wins: 0, expectedRounds: Infinity };
/** Blows between two visits to a race: enough that reaching it in memory is not most of the work. */
const STRIDE = 16;

const isStalemate = (one: Entrant, other: Entrant) => one.blow.most === 0 && other.blow.most === 0;

/** All the duels between two camps, or within one. */
export class Meeting {
  readonly #entrants: readonly Entrant[];
  /** How many of the entrants, from the first, are of the home camp. */
  readonly #hosts: number;

  constructor(fighters: readonly Duellist[], home: Camp, away: Camp) {
    const enter = (own: Camp, foes: Camp) =>
      own.members.map((index): Entrant => {
        const fighter = fighters[index];
        const blow = blowOf(fighter.weapon, foes.armour, foes.ceiling);
        const place = own.hitPoints.indexOf(fighter.hitPoints);
        return { index, place, foes, blow, onslaught: undefined };
      });
    this.#entrants = [...enter(home, away), ...(home === away ? [] : enter(away, home))];
    this.#hosts = home.members.length;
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
  attacker.onslaught ??= new Onslaught(attacker.blow, attacker.foes.hitPoints, STRIDE);
  return { onslaught: attacker.onslaught, target: defender.place };
}
