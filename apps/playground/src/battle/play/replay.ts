import {
  Battle,
  type BattleEvent,
  type BattleOutcome,
  byTactics,
  type Choice,
  type Combatant,
  describeBattleEvent,
  loadGame,
  type Side,
  setUpEncounter,
} from "@rpg/battle";
import { attempt } from "../../attempt.js";
import type { BattleInput } from "../input.js";
import { type Action, menuOf } from "./menu.js";

const MAX_LINES = 1000;

/** All that decides a battle. */
export type Play = Pick<BattleInput, "content" | "encounter" | "seed" | "choices" | "player">;

/** A combatant as it stands. */
export interface Standing {
  readonly name: string;
  readonly side: Side;
  readonly health: number;
  readonly maxHealth: number;
  readonly mana: number;
  /** 0 for one who has no ability to spend it on. */
  readonly maxMana: number;
  /** Its effects, and whether it guards or is defeated. */
  readonly states: readonly string[];
}

/** A line of the log. */
interface Line {
  readonly text: string;
  readonly type: BattleEvent["type"];
  /** How many of the heroes' choices came before it. */
  readonly after: number;
}

/** A battle after the heroes' choices: at their next one, at its end, or where the content failed. */
export interface Scene {
  readonly round: number;
  readonly actor: string | undefined;
  readonly outcome: BattleOutcome | undefined;
  readonly combatants: readonly Standing[];
  readonly menu: readonly Action[];
  /** Its last lines. */
  readonly log: readonly Line[];
  readonly unshownLines: number;
  readonly played: readonly Choice[];
  readonly isLeftToTactics: boolean;
  /** Why some of the choices were not played, as happens when the content or the seed has changed. */
  readonly misfit: string | undefined;
  /** A formula's failure, which ends the play. */
  readonly problem: string | undefined;
}

/** Plays a battle from its start. The foes follow their tactics. */
export function replay({ content, encounter, seed, choices, player }: Play): Scene {
  const wanted = readChoices(choices);
  const battle = new Battle(setUpEncounter(loadGame(content), encounter), { seed });
  const played: Choice[] = [];
  const log: Line[] = [];
  function tell(events: readonly BattleEvent[]) {
    for (const event of events) {
      const text = describeBattleEvent(event);
      if (text !== undefined) log.push({ text, type: event.type, after: played.length });
    }
  }
  const isLeftToTactics = () => player === "tactics" && played.length === wanted.length;

  tell(battle.opening);
  const { value: menu = [], problem } = attempt(() => {
    while (battle.actor) {
      if (battle.actor.side === "foes" || isLeftToTactics()) {
        tell(battle.play(byTactics(battle)));
        continue;
      }
      const choice = wanted.at(played.length);
      if (!choice || !battle.check(choice).legal) return menuOf(battle);
      played.push(choice);
      tell(battle.play(choice));
    }
    return [];
  });
  return {
    round: battle.round,
    actor: battle.actor?.name,
    outcome: battle.outcome,
    combatants: battle.combatants.map(standingOf),
    menu,
    log: log.slice(-MAX_LINES),
    unshownLines: Math.max(0, log.length - MAX_LINES),
    played,
    isLeftToTactics: isLeftToTactics(),
    misfit: problem === undefined ? misfitOf(battle, wanted, played.length) : undefined,
    problem,
  };
}

/** The battle checks each one, so this only asks for a list of objects. */
function readChoices(text: string): Choice[] {
  const { value: list } = attempt((): unknown => JSON.parse(text));
  if (Array.isArray(list) && list.every((each) => each && typeof each === "object")) return list;
  throw new Error("The choices in this link are damaged. Start a new battle.");
}

function misfitOf(battle: Battle, wanted: readonly Choice[], played: number): string | undefined {
  if (played === wanted.length) return undefined;
  const verdict = battle.check(wanted[played]);
  if (verdict.legal) return undefined;
  return `Choice ${played + 1} of ${wanted.length} no longer fits, so the replay stops before it. ${verdict.message}`;
}

function standingOf({ name, side, character, isGuarding }: Combatant): Standing {
  const { health, maxHealth, mana, maxMana, abilities, effects } = character;
  const states = [...new Set(effects.map((effect) => effect.name)), ...(isGuarding ? ["guarding"] : [])];
  return {
    name,
    side,
    health,
    maxHealth,
    mana,
    maxMana: abilities.length > 0 ? maxMana : 0,
    states: health === 0 ? ["defeated"] : states,
  };
}
