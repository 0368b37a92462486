import { Game } from "@jungle/rules";
import { expect, test } from "vitest";
import { search } from "./index.js";
import { taskOf } from "./options.js";

test.each([
  [{ clock: { remainingMs: 60_020 } }, 2000],
  [{ clock: { remainingMs: 60_020, incrementMs: 1000 } }, 2750],
  [{ clock: { remainingMs: 60_020, movesToGo: 10 } }, 6000],
  [{ clock: { remainingMs: 1020, movesToGo: 1 } }, 800],
  [{ clock: { remainingMs: 120, incrementMs: 5000 } }, 80],
  [{ clock: { remainingMs: -5 } }, 1],
  [{ clock: { remainingMs: 60_020 }, timeMs: 500 }, 500],
  [{ clock: { remainingMs: 60_020 }, timeMs: 5000, depth: 3 }, 2000],
])("%j allows %i ms", (options, timeMs) => expect(taskOf(new Game(), options).timeMs).toBe(timeMs));

test.each([
  [60_000, "remainingMs"],
  [{}, "remainingMs"],
  [{ remainingMs: "5" }, "remainingMs"],
  [{ remainingMs: 5, incrementMs: -1 }, "incrementMs"],
  [{ remainingMs: 5, movesToGo: 0 }, "movesToGo"],
  [{ wtime: 5 }, "wtime"],
])("the clock %j is refused", (clock, cause) => {
  expect(() => search(new Game(), { clock })).toThrow(
    expect.objectContaining({ code: "invalid-argument", message: expect.stringContaining(cause) }),
  );
});
