import { type CharacterEvent, type CharacterEventType, EVENT_TYPES } from "./events.js";
import { invalid, isRecord, requireOneOf } from "./require.js";

type Fields = Readonly<Record<string, "string" | "number" | readonly string[]>>;

const MODIFIER: Fields = { source: "string", stat: "string", flat: "number", percent: "number" };

/** What each type's line cannot do without: a field's type, or its values. Later releases may add other fields. */
const NEEDED: Partial<Record<CharacterEventType, Fields>> = {
  attackMade: { target: "string" },
  damaged: { amount: "number", health: "number" },
  healed: { amount: "number", health: "number" },
  manaChanged: { amount: "number", mana: "number" },
  revived: { health: "number" },
  unaffected: { by: ["healing", "effect", "experience"] },
  experienceGained: { points: "number", levels: "number", level: "number" },
  modifierAdded: MODIFIER,
  modifierRemoved: MODIFIER,
  equipped: { item: "string", slot: "string" },
  unequipped: { item: "string", slot: "string" },
  effectApplied: { effect: "string", turns: "number", stacks: "number" },
  effectEnded: { effect: "string", stacksLeft: "number" },
  abilityUsed: { ability: "string", target: "string" },
  abilityRefused: { reason: ["no-ability", "stunned", "cooldown", "not-enough-mana"] },
  abilityReady: { ability: "string" },
};

const NEEDED_FOR_REASON: Record<string, Fields> = {
  "no-ability": { index: "number" },
  stunned: { ability: "string" },
  cooldown: { ability: "string", turnsLeft: "number" },
  "not-enough-mana": { ability: "string" },
};

/** Checks an event that a caller gives back, as far as describing it takes. */
export function requireEvent(event: CharacterEvent): CharacterEvent {
  if (!isRecord(event)) throw invalid("An event", "an object", event);
  requireOneOf<string>(event.type, "An event's type", Object.keys(EVENT_TYPES));
  requireFields(event, { character: "string", ...NEEDED[event.type] });
  if (event.type === "abilityRefused") requireFields(event, NEEDED_FOR_REASON[event.reason]);
  if ("effect" in event && event.effect !== undefined) requireFields(event, { effect: "string" });
  return event;
}

function requireFields(event: Record<string, unknown>, fields: Fields): void {
  for (const [key, expected] of Object.entries(fields)) {
    const what = `An event's ${key}`;
    if (typeof expected !== "string") requireOneOf(event[key] as string, what, expected);
    else if (typeof event[key] !== expected) throw invalid(what, `a ${expected}`, event[key]);
  }
}
