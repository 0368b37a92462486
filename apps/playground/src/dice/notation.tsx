import { Reference } from "../ui/reference.js";

/** Rolls to write, and what they do. */
export const NOTATION: readonly (readonly [rolls: readonly string[], meaning: string])[] = [
  [["3d6", "d%", "4dF"], "Dice, percentile dice and Fate dice"],
  [["4d6kh3", "2d20kl1"], "Keep the highest, or the lowest"],
  [["4d6dl1", "3d20dh1"], "Drop the lowest, or the highest"],
  [["3d6!", "2d10!>=9"], "Explode: the top face, or those compared, bring one more die"],
  [["7d10!!kh3"], "Explode, and add the extra throws to their die"],
  [["4d6r1", "2d6ro<3"], "Reroll until it stops, or only once"],
  [["8d6min2", "1d20max15"], "Raise or lower each die to a bound"],
  [["12d6>=5", "6d10>=6f=1"], "Count successes, less failures"],
  [["5d10>=8!"], "Count successes of exploding dice"],
  [["{1d8!, 1d6!}kh1"], "Keep, drop or count whole rolls"],
  [["floor(8d6/2)", "(1d4)d6"], "Arithmetic, with floor, ceil, round, abs, min and max"],
  [["2d6+3 # axe"], "Give a roll a name"],
];

/** The page's help. */
export function Notation() {
  return (
    <Reference title="Notation">
      <dl class="dice-notation">
        {NOTATION.map(([rolls, meaning]) => (
          <div key={meaning}>
            <dt>
              {rolls.map((roll) => (
                <code key={roll}>{roll}</code>
              ))}
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </Reference>
  );
}
