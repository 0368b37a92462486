import type { BattleOdds, GameOdds, HeroLeft, JourneyOdds, Odds } from "@rpg/battle";
import { aligned, COLUMNS, flowed, widthOf } from "../../io/layout.js";
import { chanceText, meansText, percent } from "./figures.js";

/** The chances of all, and the details if there is only one. */
export function oddsTables({ encounters, journeys }: GameOdds): string[] {
  const isAlone = encounters.length + journeys.length === 1;
  return [
    ...summary(encounters, ["Encounter", "Heroes win", "Battles"]),
    ...summary(journeys, ["Journey", "Heroes finish", "Journeys"]),
    ...(isAlone ? [...encounters.flatMap(aboutCombatants), ...journeys.flatMap(aboutStages)] : []),
  ];
}

/** Draws and flights get a column only if there are any. */
function summary(results: readonly (Odds & { name: string })[], [kind, chance, runs]: string[]): string[] {
  if (results.length === 0) return [];
  const others = (["draw", "fled"] as const).filter((key) => results.some((odds) => odds[key] > 0));
  const head = [
    kind,
    `${chance} (95% interval)`,
    ...others.map((key) => (key === "draw" ? "Draw" : "Fled")),
    "Rounds",
    runs,
  ];
  const rows = results.map((odds) => [
    odds.name,
    chanceText(odds),
    ...others.map((key) => percent(odds[key])),
    odds.expectedRounds.toFixed(1),
    String(odds.battles),
  ]);
  return [aligned([head, ...rows], [0])];
}

function aboutCombatants({ combatants }: BattleOdds): string[] {
  const reserves = reservesOf(combatants);
  const figures = combatants.map((one) => [
    one.name,
    percent(one.falls),
    ...[one.dealt, one.taken, one.healed].map((amount) => amount.toFixed(0)),
    ...reserves.cellsOf(one),
  ]);
  const head = ["In a battle", "Falls", "Deals", "Takes", "Heals", "Health left", ...reserves.names];
  const room = COLUMNS - 2 - Math.max(...[head, ...figures].map(([name]) => widthOf(name)));
  const uses = combatants.flatMap(({ name, uses }) =>
    flowed(meansText(uses), room).map((line, index) => [index === 0 ? name : "", line]),
  );
  return [aligned([head, ...figures], [0]), aligned([[head[0], "Uses"], ...uses], [0, 1])];
}

function aboutStages({ stages }: JourneyOdds): string[] {
  const numbered = stages.map((stage, index) => ({ ...stage, title: `${index + 1}. ${stage.encounter}` }));
  const battles = numbered.map(({ title, reached, stopped, odds }) => [
    title,
    percent(reached),
    percent(stopped),
    odds ? percent(odds.heroesWin) : "",
    odds?.expectedRounds.toFixed(1) ?? "",
  ]);
  const parties = numbered.flatMap(({ title, after }) => {
    if (!after) return [];
    const reserves = reservesOf(after.heroes);
    const rows = after.heroes.map((hero) => [
      hero.name,
      percent(hero.stands),
      hero.level.toFixed(1),
      ...reserves.cellsOf(hero),
    ]);
    const head = [`After ${title}`, "Stands", "Level", "Health", ...reserves.names];
    const drops = meansText(after.drops);
    const bag = `Bag: ${meansText(after.bag) || "empty"}.${drops && ` Found here: ${drops}.`}`;
    return [[aligned([head, ...rows], [0]), ...flowed(bag)].join("\n")];
  });
  return [
    aligned([["Battle", "Get here", "Stop here", "Win, once here", "Rounds"], ...battles], [0]),
    ...parties,
  ];
}

type Reserves = Pick<HeroLeft, "healthLeft" | "resourcesLeft">;

/** The columns of what each has left. A resource that none of them has any of gets none. */
function reservesOf(all: readonly Reserves[]): { names: string[]; cellsOf: (one: Reserves) => string[] } {
  const resources = Object.keys(all[0].resourcesLeft).filter((name) =>
    all.some((one) => one.resourcesLeft[name] > 0),
  );
  return {
    names: resources.map((name) => name[0].toUpperCase() + name.slice(1)),
    cellsOf: ({ healthLeft, resourcesLeft }) =>
      [healthLeft, ...resources.map((name) => resourcesLeft[name])].map((amount) => amount.toFixed(0)),
  };
}
