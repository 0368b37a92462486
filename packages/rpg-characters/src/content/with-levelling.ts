import { quote } from "../text.js";
import type { Warrior } from "../warrior.js";
import type { CharacterClass } from "./content.js";
import type { ClassDefinition } from "./content-schema.js";
import { toFunction } from "./formula.js";

/** A subclass of `Base` with a definition's title, experience curve and last level. */
export function withLevelling(
  Base: CharacterClass,
  {
    name,
    experienceCurve,
    maxLevel = Infinity,
  }: Pick<ClassDefinition, "name" | "experienceCurve" | "maxLevel">,
): CharacterClass {
  const curve = experienceCurve && toFunction(experienceCurve, `experienceCurve of ${quote(name)}`);
  // Any concrete class would do for the cast: it tells TypeScript that nothing is left abstract.
  return class ContentCharacter extends (Base as typeof Warrior) {
    override classTitle(): string {
      return name;
    }

    override experienceCurve(level: number): number {
      if (level >= maxLevel) return Infinity;
      return curve ? curve({ level }) : super.experienceCurve(level);
    }
  };
}
