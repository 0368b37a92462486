// A step is planned for all its recipients, and then carried out. An ability is paid for between the two halves of its first
// step, whose formulas thus read the characters as they were when it was chosen, and change nothing if they fail.

import { MAX_TIMES } from "../errors/limits.js";
import { requireAtMost } from "../errors/require.js";
import { RpgError } from "../errors/rpg-error.js";
import type { CharacterState } from "../parts/state.js";
import { withoutResidue } from "../values/modifier.js";
import { cannotStrike, damageOf, deal, isOutOfBattle, lands, rulesFor, tellMiss } from "./blow.js";
import { Exchange, type Play } from "./exchange.js";
import { requireLuck } from "./formulas.js";
import { amountsOf } from "./give-effect.js";
import type { Recipe } from "./recipe.js";
import { change } from "./resources.js";
import type { Scene } from "./scene.js";

/** Stops if the user falls. Triggers answer after each time that a step is played. */
export function playSteps(scene: Scene, play: Play, recipes: readonly Recipe[], pay?: () => void): void {
  let unpaid = pay;
  scene.journal?.keep(play.user);
  scene.during(play.cause, undefined, () => {
    for (const recipe of recipes) {
      for (let left = timesOf(play, recipe); left > 0 && !cannotStrike(play.user); left--) {
        playOnce(scene, play, recipe, unpaid);
        unpaid = undefined;
        scene.settle();
      }
    }
    unpaid?.();
  });
}

function playOnce(scene: Scene, play: Play, recipe: Recipe, pay: (() => void) | undefined): void {
  const { user, cause } = play;
  const exchanges = exchangesOf(scene, play, recipe);
  for (const exchange of exchanges) exchange.lands = plan(scene, recipe, exchange, exchanges.length > 1);
  // A blow that reaches its own user does so last, where it can change no other.
  const own = recipe.power ? exchanges.findIndex(({ target }) => target === user) : -1;
  if (own >= 0) exchanges.push(...exchanges.splice(own, 1));
  pay?.();
  for (const exchange of exchanges) {
    if (cannotStrike(user)) break;
    if (exchange.lands) scene.during(cause, exchange, () => carryOut(scene, play, recipe, exchange));
    else tellMiss(scene, exchange);
  }
}

function timesOf(play: Play, recipe: Recipe): number {
  if (!recipe.times) return 1;
  const exchange = new Exchange(play.user, play.targets[0] ?? play.user, recipe, play.cause, play);
  const times = Math.floor(withoutResidue(recipe.times(exchange)));
  requireAtMost(times, MAX_TIMES, `times for a step of ${recipe.name}`);
  return times;
}

/** One for each recipient, once any blow has been aimed. */
function exchangesOf(scene: Scene, play: Play, recipe: Recipe): Exchange[] {
  const { user, cause } = play;
  const { to, condition, chance } = recipe;
  let exchanges: Exchange[] = [];
  for (const target of candidatesOf(scene, play, recipe)) {
    const exchange = new Exchange(user, target, recipe, cause, play);
    const isThere = recipe.reachesFallen || !isOutOfBattle(target);
    if (isThere && (!condition || condition(exchange))) exchanges.push(exchange);
  }
  const isDrawn = to === "randomEnemy" || to === "randomAlly";
  if (isDrawn && exchanges.length > 1)
    exchanges = [exchanges[requireLuck(user, `${recipe.name} draws a target`).pick(exchanges.length)]];
  if (chance)
    exchanges = exchanges.filter((one) =>
      requireLuck(user, `${recipe.name} has a chance`).happens(chance(one)),
    );
  if (!recipe.power || !scene.hasTriggers) return exchanges;
  return exchanges.filter((one) => scene.aim(one, isDrawn || (to === "target" && !play.isForSide)));
}

function candidatesOf(
  scene: Scene,
  { user, targets }: Play,
  { to, revives }: Recipe,
): readonly CharacterState[] {
  if (to === "target") return targets;
  const seat = scene.seatOf(user);
  if (to === "self" || !seat) return [user];
  const allies = to === "allEnemies" || to === "randomEnemy" ? [] : seat.reach("allAllies", revives);
  const enemies =
    to === "allAllies" || to === "randomAlly"
      ? []
      : seat.reach(to === "randomEnemy" ? "enemy" : "allEnemies");
  return [...enemies, ...allies].map(({ state }) => state);
}

/** Gives whether it lands. The order in which dice are thrown here is part of what a seed means. */
function plan(scene: Scene, recipe: Recipe, exchange: Exchange, hasOthers: boolean): boolean {
  const { power, heal, changes, effects } = recipe;
  if (!lands(scene, exchange)) return false;
  if (power) exchange.power = power(exchange);
  exchange.heal = heal?.(exchange);
  if (effects.length > 0) planEffects(scene, recipe, exchange);
  if (changes.length > 0) exchange.changes = changes.map(({ amount }) => amount(exchange));
  if (power && hasOthers) throwDiceOfDamage(scene, recipe, exchange);
  return true;
}

function planEffects(scene: Scene, { name, effects }: Recipe, exchange: Exchange): void {
  const { user, target } = exchange;
  const rates = rulesFor(scene, user, target) && target.traits.effectRates;
  const holds = effects.map(({ effect, chance: formula }) => {
    const chance = (formula?.(exchange) ?? 1) * (rates?.get(effect.name) ?? 1);
    return chance >= 1 || requireLuck(user, `${name} applies ${effect.name} by chance`).happens(chance);
  });
  exchange.effects = effects.map(({ effect }, index) => {
    if (!holds[index]) return undefined;
    target.effects.requireRoomFor(index + 1);
    target.stats.requireAll(effect);
    return amountsOf(effect, exchange);
  });
}

/** The rule of damage waits for the blow, but its dice are thrown before those of the next target. */
function throwDiceOfDamage(scene: Scene, recipe: Recipe, exchange: Exchange): void {
  const { rules } = scene;
  if (!rules || !((recipe.rules.damage ?? rules.damage)?.rollsDice || rules.guard?.rollsDice)) return;
  exchange.keepsRolls = true;
  try {
    damageOf(scene, exchange, exchange.power);
  } catch (error) {
    // It may have a value once the cost is paid. If not, it fails then.
    if (!(error instanceof RpgError) || error.code !== "not-finite") throw error;
  }
}

function carryOut(scene: Scene, play: Play, recipe: Recipe, exchange: Exchange): void {
  const { user, target, heal, changes, cause } = exchange;
  const { character } = target;
  const methods = scene.plainMethods ?? character;
  /** Whatever else an override of the target's does meanwhile is its own doing. */
  const onItsOwn = (work: () => void) =>
    scene.during((target.mayOverride && scene.seatOf(target)?.ownDoing) || cause, exchange, work);
  scene.journal?.keep(target);
  if (scene.isRehearsal) tellReached(scene, recipe, exchange);

  for (const name of recipe.cures) onItsOwn(() => methods.removeEffect.call(character, name));
  if (recipe.attacks)
    play.damage += (scene.plainMethods ?? user.character).attack.call(user.character, character);
  if (recipe.power && !isOutOfBattle(target)) play.damage += deal(scene, exchange);
  const revived = recipe.revives && methods.revive.call(character, heal);
  if (heal !== undefined && !revived) methods.heal.call(character, heal);
  changes?.forEach((amount, index) => {
    change(target, recipe.changes[index].resource, amount, cause);
  });
  if (recipe.effects.length > 0) scene.endEffectsOf(target);
  recipe.effects.forEach(({ effect }, index) => {
    const amounts = exchange.effects?.[index];
    exchange.applying = amounts && { effect, amounts };
    if (amounts) onItsOwn(() => methods.applyEffect.call(character, effect, user.character));
    else if (target.vitals.health > 0) scene.tell(target, { type: "effectResisted", effect: effect.name });
  });
  if (recipe.summon && user.seat)
    scene.host?.summon(user.seat.combatant.side, recipe.summon(exchange), cause);
  if (recipe.redirects && play.blow) redirect(scene, play.blow, target);
}

function redirect(scene: Scene, blow: Exchange, to: CharacterState): void {
  const from = scene.seatOf(blow.target);
  if (!from || blow.target === to) return;
  blow.target = to;
  scene.tell(to, { type: "redirected", from });
}

function tellReached(scene: Scene, recipe: Recipe, { target, heal, changes = [] }: Exchange): void {
  const gains = (name: string) =>
    changes.filter((_, at) => recipe.changes[at].resource === name && recipe.changes[at].isGain);
  const healing = heal === undefined ? gains("health") : [heal, ...gains("health")];
  if (!recipe.attacks) scene.tell(target, { type: "reached", healing, mana: gains("mana") });
}
