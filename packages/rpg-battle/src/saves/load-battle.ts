import { type Character, type ContentOptions, loadParty, type RpgError } from "@rpg/characters";
import { presentNamesOf } from "@rpg/characters/internal";
import * as v from "valibot";
import { Battle } from "../battle.js";
import { BattleError } from "../battle-error.js";
import { invalid, isRecord, quote, requireAtMost } from "../checks.js";
import type { Choice } from "../choices.js";
import { requireArrivals, settingsOf } from "../setup.js";
import { BattleState, type Settings, STATE } from "../state.js";
import { type BattleSave, MAX_SAVE_LENGTH, SAVE_MARK, SAVE_VERSION, saveSchema } from "./save-format.js";

/**
 * A battle that goes on exactly as the saved one would have, on new characters: see its `combatants`.
 * @throws {@link BattleError} `bad-save`, `missing-content`, `newer-version`, `limit-exceeded` or `invalid-argument`.
 */
export function loadBattle(text: string, content: ContentOptions = {}): Battle {
  const save = readSave(text);
  const { canFlee, maxRounds, turnOrder } = save;
  const settings = { ...settingsOf({ content, canFlee, maxRounds }), turnOrder };
  const rule = save.rules.find((name) => !Object.hasOwn(settings.rules, name));
  if (rule !== undefined) throw lacking(`its rule ${quote(rule)}`);
  const characters = charactersOf(save, content);
  const fault = faultOf(save, characters);
  if (fault) throw damaged(fault);

  const presentName = presentNamesOf(content);
  const combatants = save.combatants.map(({ appliedBy, fresh, spent, ...combatant }, index) => {
    const character = characters[index];
    const [givers, freshness] = [
      byStack(character, appliedBy, presentName),
      byStack(character, fresh, presentName),
    ];
    return {
      ...combatant,
      character,
      spent: spent.map((key) => presentKey(key, presentName)),
      origins: givers.map((giver, at) => ({ appliedBy: giver, fresh: freshness[at] })),
    };
  });
  const arrivals = requireArrivals(
    save.arrivals.map((one) => ({ ...one, class: presentName("classes", one.class) ?? one.class })),
    settings,
  );
  const [heroes, foes] = [save.bags.heroes, save.bags.foes].map((bag) => bagOf(bag, settings, presentName));
  const { round, waiting, actionsTaken, gauge, outcome: ended, luck } = save;
  const plans = save.plans?.map((plan) => ({ ...plan, choice: presentChoice(plan.choice, presentName) }));
  const turns = { round, waiting, actionsTaken, plans, gauge };
  const outcome =
    ended &&
    Object.freeze({ ...ended, winner: ended.winner, rounds: round, drops: Object.freeze(ended.drops) });
  return new Battle({
    [STATE]: new BattleState({
      settings,
      combatants,
      arrivals,
      bags: { heroes, foes },
      turns,
      outcome,
      luck,
    }),
  });
}

type PresentName = ReturnType<typeof presentNamesOf>;

/** For each of a character's stacks, what the save says of it. It lists each effect's newest. */
function byStack<Fact>(
  { effects }: Character,
  saved: [string, (Fact | null)[]][],
  presentName: PresentName,
): (Fact | undefined)[] {
  const left = new Map(saved.map(([effect, facts]) => [presentName("effects", effect) ?? effect, facts]));
  return effects
    .toReversed()
    .map(({ name }) => left.get(name)?.pop() ?? undefined)
    .reverse();
}

/** A spent trigger goes by the kind of what has it, its place there, and the name of an item or an effect. */
const presentKey = (key: string, presentName: PresentName) =>
  key.replace(/^(item|effect) (\d+) (.*)$/s, (_, kind: "item" | "effect", index: string, name: string) =>
    [kind, index, presentName(`${kind}s`, name) ?? name].join(" "),
  );

function presentChoice(choice: Choice, presentName: PresentName): Choice {
  if (choice.type === "item")
    return { ...choice, item: presentName("consumables", choice.item) ?? choice.item };
  if (choice.type !== "ability") return choice;
  return { ...choice, ability: presentName("abilities", choice.ability) ?? choice.ability };
}

const lacking = (what: string) =>
  new BattleError(
    "missing-content",
    `The saved battle needs the content that it was played with: ${what} was not given.`,
  );

const damaged = (fault: string, cause?: unknown) =>
  new BattleError("bad-save", `The saved battle is damaged. ${fault}`, { cause });

function readSave(text: string): BattleSave {
  if (typeof text !== "string") throw invalid("A saved battle", "JSON text", text);
  requireAtMost(text.length, MAX_SAVE_LENGTH, "characters in a saved battle");
  let data: unknown;
  try {
    data = JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    throw damaged(`It is not JSON: ${(error as Error).message}.`, error);
  }
  if (!isRecord(data) || data.format !== SAVE_MARK) {
    throw new BattleError("bad-save", `This is not a saved battle, which has "format": "${SAVE_MARK}".`);
  }
  if (Number.isInteger(data.version) && Number(data.version) > SAVE_VERSION) {
    throw new BattleError(
      "newer-version",
      `The saved battle has version ${data.version}, and this release reads up to version ${SAVE_VERSION}. Upgrade @rpg/battle.`,
    );
  }
  const { output, issues } = v.safeParse(saveSchema(), data, { abortEarly: true });
  if (issues) throw damaged(describeIssue(issues[0]));
  return output;
}

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const place = v.getDotPath(issue);
  if (issue.expected === "never") return `It has an unknown key, ${place}.`;
  return issue.input === undefined ? `It lacks ${place}.` : `Its ${place} cannot be ${quote(issue.input)}.`;
}

function bagOf(
  saved: BattleSave["bags"]["heroes"],
  { consumables }: Settings,
  presentName: PresentName,
): Map<string, number> {
  const bag = new Map<string, number>();
  for (const [savedName, count] of saved) {
    const name = presentName("consumables", savedName);
    if (name === null) continue;
    if (name === undefined || !consumables.has(name)) throw lacking(`the consumable ${quote(savedName)}`);
    bag.set(name, (bag.get(name) ?? 0) + count);
  }
  return bag;
}

function charactersOf({ party }: BattleSave, content: ContentOptions): Character[] {
  try {
    return loadParty(JSON.stringify(party), content);
  } catch (error) {
    const { code, faults = [], message } = error as RpgError;
    // The lines of the party's own text mean nothing in the battle's.
    const told =
      faults.length > 0
        ? faults
            .slice(0, 10)
            .map((fault) => `At party.${fault.path}: ${fault.message}`)
            .join(" ")
        : message;
    if (code === "missing-content" || code === "newer-version" || code === "invalid-argument")
      throw new BattleError(code, told, { cause: error });
    throw damaged(told, error);
  }
}

/** What no battle can lead to. */
function faultOf(
  { combatants, waiting, outcome, round, maxRounds, bags, plans = [], gauge }: BattleSave,
  characters: Character[],
): string | undefined {
  const names = combatants.map(({ name }) => name);
  const repeats = (list: string[]) => new Set(list).size < list.length;
  const mentioned = [
    ...waiting,
    ...plans.map(({ actor }) => actor),
    ...(gauge?.waits.map(([name]) => name) ?? []),
    ...combatants.flatMap(({ appliedBy }) =>
      appliedBy.flatMap(([, actors]) => actors.flatMap((actor) => actor ?? [])),
    ),
  ];
  const known = new Set(names);
  const stranger = mentioned.find((name) => !known.has(name));
  if (characters.length !== names.length)
    return `It has ${names.length} combatants and ${characters.length} characters.`;
  if (new Set(combatants.map(({ side }) => side)).size < 2) return "A side has no one.";
  if (repeats(names) || repeats(waiting)) return "A combatant is listed twice.";
  if ([bags.heroes, bags.foes].some((bag) => repeats(bag.map(([name]) => name))))
    return "A bag lists one consumable twice.";
  if (stranger !== undefined) return `It names ${quote(stranger)}, who is no combatant.`;
  if (round > maxRounds) return "Its round is past the last.";
  if ((waiting.length === 0) !== (outcome !== undefined))
    return "It must have either an outcome, or someone waiting to act.";
  return undefined;
}
