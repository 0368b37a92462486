import { Game } from "@jungle/rules";
import { NO_SQUARE, parseFen } from "@jungle/rules/position";
import { expect, test } from "vitest";
import { Evaluator } from "../../../../packages/jungle-engine/src/evaluation/evaluator.js";
import shipped from "../../../../packages/jungle-engine/src/evaluation/weights.json";
import { Dice } from "../dice.js";
import { fit } from "./fit.js";
import { Model } from "./model.js";
import { logistic, POINTS_PER_LOGIT, QUIET, sampleOf } from "./samples.js";
import { newVectors } from "./vectors.js";
import { readWeights, writeWeights } from "./weights-file.js";

function randomPositions(count, rules) {
  const dice = new Dice(1);
  const positions = [];
  for (let game = new Game({ rules }); positions.length < count; ) {
    game.play(dice.pick(game.moves()));
    if (game.outcome) game = new Game({ rules });
    positions.push(parseFen(game.fen(), game.rules).position);
  }
  return positions;
}

const piecesOf = ({ squares }, from = 0, to = 16) =>
  squares.slice(from, to).filter((square) => square !== NO_SQUARE).length;

test.each(["standard", "leiden"])(
  "under %s rules, the tuner expects what the engine does, from weights read, written and read again",
  async (rules) => {
    const weights = readWeights(writeWeights(readWeights(JSON.stringify(shipped))));
    const model = new Model(await newVectors(), weights, new Dice(1));
    const evaluator = new Evaluator();
    for (const position of randomPositions(300, rules)) {
      evaluator.start(position);
      const score = evaluator.judge(new Int32Array(1), 0, position.side, piecesOf(position));
      const squaredError = model.study(
        sampleOf(position, QUIET, 0),
        0,
        logistic(score / POINTS_PER_LOGIT),
        false,
      );
      expect(Math.sqrt(squaredError)).toBeLessThan(0.05);
    }
  },
);

test("a new network learns that the side with more pieces is ahead", async () => {
  const positions = randomPositions(3000, "standard");
  const points = positions.map((position) => {
    const lead = piecesOf(position, 0, 8) - piecesOf(position, 8, 16);
    return logistic(position.side === 0 ? lead : -lead);
  });
  const samples = positions.map((position, index) => sampleOf(position, QUIET, points[index]));
  const { seenError } = await fit(Buffer.concat(Array(30).fill(samples).flat()), 16);
  const errorOfGuessingHalf = points.reduce((sum, share) => sum + (share - 0.5) ** 2, 0) / points.length;
  expect(seenError).toBeLessThan(errorOfGuessingHalf / 10);
});
