import type { BattleOutcome, Choice } from "@rpg/battle";
import { Button } from "../../ui/button.js";
import { Notice } from "../../ui/notice.js";
import type { Action, Option } from "./menu.js";
import type { Scene } from "./replay.js";

const ENDINGS: Readonly<Record<BattleOutcome["reason"], string>> = {
  "side-defeated": "No one is left standing",
  "heroes-fled": "The heroes flee",
  "foes-fled": "The foes flee",
  "round-limit": "A draw",
};

interface Props {
  scene: Scene;
  onChoose: (choice: Choice) => void;
}

/** The acting hero's legal choices, or how the battle ended. */
export function Turn({ scene: { round, actor, outcome, menu, problem }, onChoose }: Props) {
  if (problem !== undefined) return <Notice tone="error">The battle cannot go on. {problem}</Notice>;
  if (outcome) {
    const ending = outcome.winner ? `The ${outcome.winner} win` : ENDINGS[outcome.reason];
    return <h3>{`${ending} in round ${outcome.rounds}`}</h3>;
  }
  const isAimed = ({ options }: Action) => options[0].target !== undefined;
  const button = ({ choice, label, target, forecast }: Option, cost?: string) => (
    <Button key={label} onClick={() => onChoose(choice)}>
      <span aria-hidden="true">{target ?? label}</span>
      <span class="unseen">{label}</span>
      <small>{[cost, forecast].filter(Boolean).join(": ")}</small>
    </Button>
  );
  return (
    <>
      <h3>{`Round ${round}: ${actor} to choose`}</h3>
      <section class="battle-menu" aria-label="Choices">
        {menu.filter(isAimed).map(({ name, cost, options }) => (
          <div key={name}>
            <p>
              <b>{name}</b> <span class="muted">{cost}</span>
            </p>
            <div>{options.map((option) => button(option))}</div>
          </div>
        ))}
        <div>
          <div>
            {menu.filter((action) => !isAimed(action)).map(({ options, cost }) => button(options[0], cost))}
          </div>
        </div>
      </section>
    </>
  );
}
