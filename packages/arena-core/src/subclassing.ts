// What lets users extend `Weapon`, `Fighter` and `Referee`, and tells when they have replaced a rule.
import { ArenaError } from "./arena-error.js";

/** Gives an object read-only fields. Unlike freezing, this lets a subclass declare fields of its own. */
export function defineFields<Target extends object>(target: Target, fields: Partial<Target>): void {
  for (const [name, value] of Object.entries(fields)) {
    if (name in target) {
      const message = `A subclass cannot make ${name} a getter or a method. Pass its value to super().`;
      throw new ArenaError("unsupported-override", message);
    }
    Object.defineProperty(target, name, { value, enumerable: true, configurable: true });
  }
}

/**
 * Whether a subclass, or the object itself, replaces a method or a getter. It compares with no class of this
 * package, because the object may come from another copy of it.
 */
export function isOverridden<Target extends object>(target: Target, member: keyof Target): boolean {
  let definitions = 0;
  for (let parent = Object.getPrototypeOf(target); parent; parent = Object.getPrototypeOf(parent)) {
    if (Object.hasOwn(parent, member)) definitions++;
  }
  return definitions > 1 || Object.hasOwn(target, member);
}
