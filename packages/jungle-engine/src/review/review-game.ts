import type { Game } from "@jungle/rules";
import { Engine } from "../engine.js";
import type { MoveReview } from "./move-review.js";
import { type ReviewOptions, type ReviewSteps, reviewSteps } from "./review-steps.js";

/**
 * Reviews each move of a game in turn, when it is asked for. The game is read at once, and may then change.
 * @throws {@link EngineError} `invalid-argument`.
 */
export function reviewGame(game: Game, options: ReviewOptions = {}): IterableIterator<MoveReview> {
  return reviews(reviewSteps(game, options));
}

function* reviews(steps: ReviewSteps): Generator<MoveReview> {
  const engine = new Engine();
  for (let step = steps.next(); !step.done; ) {
    if ("review" in step.value) {
      yield step.value.review;
      step = steps.next();
    } else step = steps.next(engine.search(step.value.game, step.value.options));
  }
}
