import { expect, test } from "vitest";
import { errorOf, movesOf, played } from "../test/games.js";
import { Clock, Game, loadRecord, saveRecord } from "./index.js";

const timesOf = (clock, now) => ["player1", "player2"].map((player) => clock.remainingMs(player, now));

/** A minute each and two seconds a move. Player 1 has thought for 10 s, and player 2 for 5 s. */
function underWay() {
  const clock = new Clock(new Game(), { initialMs: 60_000, incrementMs: 2000 });
  clock.start(0);
  clock.play("g3g4", 10_000);
  clock.play("a7a6", 15_000);
  return clock;
}

test("only the player to move spends time, and each move earns the increment", () => {
  expect(timesOf(underWay(), 16_000)).toEqual([51_000, 57_000]);
});

test("a clock that was not started starts with the first move, also in a game under way", () => {
  const clock = new Clock(played("g3g4"), { initialMs: 1000 });
  expect([clock.isRunning, clock.tick(5000), clock.undo(5000)]).toEqual([false, undefined, undefined]);
  clock.play("a7a6", 9000);
  expect([clock.isRunning, timesOf(clock, 9400)]).toEqual([true, [600, 1000]]);
  expect(movesOf(saveRecord(clock.toRecord()))).toBe("1. g3g4 a7a6 {[%clk 0:00:01]} *");
});

test("the game is lost when the time reaches 0, and a late move is not played", () => {
  const [ticked, late] = [underWay(), underWay()];
  expect([ticked.tick(66_999), ticked.tick(67_000)]).toEqual([
    undefined,
    { winner: "player2", reason: "timeout" },
  ]);
  expect([late.play("g4g5", 67_000), late.game]).toEqual([undefined, ticked.game]);
  expect([late.isRunning, timesOf(late, 99_000)]).toEqual([false, [0, 57_000]]);
  expect(errorOf(() => late.play("g4g5", 67_001)).code).toBe("game-over");
});

test("an illegal move changes nothing", () => {
  const clock = underWay();
  expect(errorOf(() => clock.play("g4g6", 20_000)).code).toBe("not-one-step");
  expect(clock).toEqual(underWay());
});

test("a pause costs no time, and neither does the time after the end", () => {
  const clock = underWay();
  clock.pause(17_000);
  clock.start(500_000);
  clock.tick(501_000);
  clock.game.resign();
  expect(timesOf(clock, 900_000)).toEqual([49_000, 57_000]);
});

test("undo gives back the time, and the increment with it", () => {
  const clock = underWay();
  expect(`${clock.undo(30_000)}`).toBe("a7a6");
  expect(timesOf(clock, 31_000)).toEqual([52_000, 59_000]);
});

test("time that goes back counts as none, and fractions do not add up to an error", () => {
  const clock = underWay();
  clock.tick(14_000);
  expect(timesOf(clock, 14_000)).toEqual([52_000, 57_000]);
  for (let now = 15_000; now < 16_000; now += 0.4) clock.tick(now);
  expect(timesOf(clock, 16_000)).toEqual([51_000, 57_000]);
});

test("a server restores a running clock from JSON", () => {
  const restored = Clock.fromJSON(JSON.parse(JSON.stringify(underWay())));
  expect(restored).toEqual(underWay());
  expect(restored.tick(67_000).reason).toBe("timeout");
});

test("its record has the times and the time control", () => {
  const text = saveRecord(underWay().toRecord());
  expect(movesOf(text)).toBe("1. g3g4 {[%clk 0:00:52]} 1... a7a6 {[%clk 0:00:57]} *");
  expect(loadRecord(text).tags).toEqual({ TimeControl: "60+2" });
});

test.each([
  () => new Clock(new Game(), { initialMs: 0 }),
  () => new Clock(new Game(), { initialMs: "60000" }),
  () => new Clock(new Game(), { initialMs: 1, increment: 1 }),
  () => underWay().play("g4g5"),
  () => underWay().remainingMs("noOne", 0),
  () => Clock.fromJSON({ ...underWay().toJSON(), times: [1, 2, 3] }),
  (clock = underWay()) => clock.game.play("g4g5") && clock.tick(0),
])("%s is refused", (call) => expect(errorOf(call).code).toBe("invalid-argument"));
