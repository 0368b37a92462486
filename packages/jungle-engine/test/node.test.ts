import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { Game } from "@jungle/rules";
import { Engine as UciClient } from "node-uci";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { bundled, load, search } from "./bundled.js";

const { serveUci, ThreadedEngine } = load("engine/node");

async function start(options) {
  const engine = await ThreadedEngine.start(options);
  onTestFinished(() => engine.close());
  return engine;
}

describe("a threaded engine", () => {
  test("on several threads finds a forced win", async () => {
    const game = new Game({ fen: "7/3we2/3L3/7/4R2/3t3/2WP3/1l1T3/5D1 b" });
    const { move, forced } = await (await start({ threads: 3 })).search(game, { depth: 14 });
    expect([`${move}`, forced.plies]).toEqual(["b2c2", 7]);
  });

  test("gives its best move so far when aborted, before or during the search", async () => {
    const [engine, stopper] = [await start({ threads: 2 }), new AbortController()];
    const options = {
      depth: 100,
      signal: stopper.signal,
      onProgress: ({ depth }) => depth === 4 && stopper.abort(),
    };
    const [during, before] = [
      await engine.search(new Game(), options),
      await engine.search(new Game(), options),
    ];
    expect([during.depth >= 4, before.depth, new Game().check(before.move).legal]).toEqual([true, 1, true]);
  });

  test("lets the process exit without being closed", () => {
    const script = `import { ThreadedEngine } from "${bundled("engine/node")}";
      import { Game } from "${bundled("rules")}";
      const engine = await ThreadedEngine.start({ threads: 2 });
      console.log((await engine.search(new Game(), { depth: 5 })).depth);`;
    const run = spawnSync(process.execPath, ["--input-type=module", "-e", script], {
      encoding: "utf8",
      timeout: 60_000,
    });
    expect([run.status, run.stdout]).toEqual([0, "5\n"]);
  });
});

describe("UCI", () => {
  async function answers(...lines) {
    const written = [];
    await serveUci(lines, (line) => written.push(line));
    return written;
  }
  const WIN_IN_ONE = "position fen 7/3C3/7/7/7/7/7/7/re4l w";

  /** The lines of each search, up to its `bestmove`, from one session. Only the last may be infinite. */
  async function answersToEach(limits) {
    const lines = await answers(WIN_IN_ONE, ...limits.map((limit) => `go ${limit}`));
    const searches = lines.join("\n").split(/(?<=^bestmove .*)\n/m);
    expect(searches).toHaveLength(limits.length);
    return searches.map((text) => text.split("\n"));
  }

  test("introduces itself, and searches from a position with no moves", async () => {
    const lines = await answers("uci", "isready", "ucinewgame", "position startpos moves", "go depth 3");
    expect(lines.filter((line) => !/^(id|option|info depth)/.test(line))).toEqual([
      "uciok",
      "readyok",
      `bestmove ${search(new Game(), { depth: 3 }).move}`,
    ]);
    expect(lines.at(-2)).toMatch(
      /^info depth 3 multipv 1 score cp -?\d+ nodes \d+ nps \d+ time \d+ pv( \w{4})+$/,
    );
  });

  test("go takes each kind of limit", async () => {
    const clock = "wtime 60 btime 60 winc 1 binc 1 movestogo 5";
    for (const lines of await answersToEach(["movetime 5", "nodes 100", clock, "wtime -3", "infinite"]))
      expect(lines.slice(-2)).toEqual([expect.stringContaining("score mate 1 "), "bestmove d8d9"]);
  });

  test("an infinite search answers isready, and keeps its move until stop", async () => {
    const written = [];
    let hear = () => {};
    const searched = new Promise((resolve) => {
      hear = resolve;
    });
    async function* referee() {
      yield* [WIN_IN_ONE, "go infinite"];
      await searched;
      yield* ["isready", "stop", "quit", "uci"];
    }
    await serveUci(referee(), (line) => (line.startsWith("info") ? hear() : written.push(line)));
    expect(written).toEqual(["readyok", "bestmove d8d9"]);
  });

  test("reads a stream of bytes, wherever its chunks are cut", async () => {
    const bytes = Buffer.from("position startpos moves 鼠g4 a7a6\r\ngo depth 1 searchmoves g4g5");
    const written = [];
    await serveUci(Readable.from([...bytes].map((byte) => Uint8Array.of(byte))), (line) =>
      written.push(line),
    );
    expect(written.filter((line) => !line.startsWith("info depth"))).toEqual(["bestmove g4g5"]);
  });

  test("options take effect", async () => {
    const position = "position fen 7/7/7/7/3r3/3E3/7/7/7 w";
    const lines = await answers(
      position,
      "setoption name rules value leiden",
      "setoption name MultiPV value 2",
      "go depth 1",
    );
    expect(lines.slice(-2)).toEqual([expect.stringContaining("multipv 2"), "bestmove d4d5"]);
  });

  test("skips the words before a command, and takes all of the protocol's", async () => {
    expect(
      await answers("debug on", "register later", "ponderhit", "constructor", "hello there isready"),
    ).toEqual([
      'info string Skipped "constructor", which is no command.',
      'info string Skipped "hello", which is no command.',
      "readyok",
    ]);
    expect((await answers(`now ${WIN_IN_ONE}`, "please go depth 1")).at(-1)).toBe("bestmove d8d9");
  });

  test.each(["setoption name Hash value 0", "setoption name Rules value paris", "setoption Threads 2"])(
    "%j is reported, and changes nothing",
    async (line) => {
      const lines = await answers(WIN_IN_ONE, line, "go depth 1");
      expect([lines[0], lines.at(-1)]).toEqual([
        expect.stringMatching(/^info string error: /),
        "bestmove d8d9",
      ]);
    },
  );

  const ODD_LIMITS = [
    ["movetime -1", "Took movetime -1 as movetime 1."],
    ["depth 0", "Took depth 0 as depth 1."],
    ["depth 1e9 nodes 9", "Took depth 1e9 as depth 100."],
    ["nodes 0", "Took nodes 0 as nodes 1."],
    ["mate 0", "Took mate 0 as mate 1."],
    ["wtime 1000.5", "Took wtime 1000.5 as wtime 1000."],
    ["movetime 100 foo", 'Skipped "foo"'],
    ["movetime depth 1", "Skipped movetime, which needs a number."],
    ["depth 1 searchmoves a1a9 d8d9", "Skipped the move a1a9."],
    ["depth 1 searchmoves 0000", "Skipped the move 0000."],
    ["searchmoves depth 1", "names no legal move"],
    ["ponder infinite", 'Skipped "ponder"'],
  ];

  test("go says what it made of an odd limit, and moves", async () => {
    const searches = await answersToEach(ODD_LIMITS.map(([limit]) => limit));
    for (const [index, [first, ...rest]] of searches.entries()) {
      expect(first).toMatch(/^info string /);
      expect(first).toContain(ODD_LIMITS[index][1]);
      expect(rest.at(-1)).toBe("bestmove d8d9");
    }
  });

  test.each(["position", "position fen 7/7 w", `${WIN_IN_ONE} moves d8d7 a1a9`])(
    "after %j there is no move, until the next position",
    async (line) => {
      const lines = await answers(WIN_IN_ONE, line, "go depth 1", WIN_IN_ONE, "go depth 1");
      expect(lines[0]).toMatch(/^info string error: /);
      expect(lines.filter((text) => text.startsWith("bestmove"))).toEqual([
        "bestmove (none)",
        "bestmove d8d9",
      ]);
    },
  );

  test("an infinite search of a finished game waits for stop", async () => {
    const written = [];
    async function* referee() {
      yield* [`${WIN_IN_ONE} moves d8d9`, "go infinite"];
      await vi.waitUntil(() => written.length > 0);
      yield* ["isready", "stop"];
    }
    await serveUci(referee(), (line) => written.push(line));
    expect(written.slice(1)).toEqual(["readyok", "bestmove (none)"]);
  });

  test.skipIf(process.platform === "win32")("a chess client drives the executable", async () => {
    const client = new UciClient(fileURLToPath(new URL("../../../dist/jungle-engine.js", import.meta.url)));
    await client.init();
    onTestFinished(() => client.proc?.kill());
    expect([client.id.name, client.options.get("Level").max]).toEqual(["Turnkit", 8]);
    await client.setoption("Hash", "4");
    await client.ucinewgame();
    await client.position("7/7/3C3/7/7/7/7/7/6e w", ["d7d8", "g1g2"]);
    const { bestmove, info } = await client.go({ depth: 3 });
    expect([bestmove, info.at(-1).score]).toEqual(["d8d9", { unit: "mate", value: 1 }]);

    const game = new Game();
    while (game.history.length < 10) {
      await client.position("startpos", game.history.map(String));
      game.play((await client.go({ wtime: 300, btime: 300 })).bestmove);
    }
    await client.position("startpos", game.history.map(String));
    await once(client.goInfinite(), "data");
    expect(game.check((await client.stop()).bestmove).legal).toBe(true);
    await client.quit();
  });

  test("the executable refuses a line that is too long, and goes on", () => {
    const executable = fileURLToPath(new URL("../../../dist/jungle-engine.js", import.meta.url));
    const input = `${WIN_IN_ONE}\r\nposition ${"x".repeat(2 ** 27)}\ngo\r${WIN_IN_ONE}\ngo depth 1`;
    const { stdout } = spawnSync(process.execPath, ["--max-old-space-size=100", executable], {
      input,
      encoding: "utf8",
    });
    expect(stdout).toMatch(/^info string error: A line has at most .*bestmove \(none\)\n.*bestmove d8d9\n$/s);
  });

  test("a won game has no move, but the referee may play on past a draw", async () => {
    const shuffle = "a1b1 a9b9 b1a1 b9a9";
    const lines = await answers(
      `${WIN_IN_ONE} moves d8d9`,
      "go",
      `position startpos moves ${shuffle} ${shuffle}`,
      "go depth 1",
    );
    expect([lines[1], lines.at(-1)]).toEqual(["bestmove (none)", expect.stringMatching(/^bestmove \w{4}$/)]);
  });
});
