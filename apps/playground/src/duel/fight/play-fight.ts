import { describeEvent, type FightEvent, Referee, restoreFighter, type Side } from "@arena/core";
import type { Duel } from "../duel.js";

/** A duel, and what decides its rolls. */
export interface SeededDuel extends Duel {
  readonly seed: string;
}

/** A line of a fight's story, and the hit points after it. */
export interface Frame {
  readonly text: string;
  readonly kind: FightEvent["type"] | "critical" | "gap";
  readonly side: Side | undefined;
  readonly hitPoints: Readonly<Record<Side, number>>;
}

/** How many lines are told at each end of a longer fight. */
const END_LINES = 150;

/** The story of the fight that a seed gives. */
export function playFight({ fighter1, fighter2, starter, seed }: SeededDuel): Frame[] {
  const events = new Referee(restoreFighter(fighter1), restoreFighter(fighter2), { seed, starter }).fight();
  const untold = events.length - 2 * END_LINES;
  const frames: Frame[] = [];
  let hitPoints = { fighter1: fighter1.hitPoints, fighter2: fighter2.hitPoints };
  events.forEach((event, index) => {
    if (event.type === "hit") {
      hitPoints = {
        ...hitPoints,
        [event.side === "fighter1" ? "fighter2" : "fighter1"]: event.hitPointsLeft,
      };
    }
    if (untold < 2 || index < END_LINES || index >= END_LINES + untold) {
      const kind = event.type === "hit" && event.critical ? "critical" : event.type;
      const side = event.type === "start" ? undefined : event.side;
      frames.push({ text: describeEvent(event, { language: "en" }), kind, side, hitPoints });
    } else if (index === END_LINES + untold - 1) {
      frames.push({
        text: `${untold.toLocaleString("en")} more rounds go by.`,
        kind: "gap",
        side: undefined,
        hitPoints,
      });
    }
  });
  return frames;
}
