import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadRecord } from "@jungle/rules";
import { describe, expect, test } from "vitest";
import { folderWith, program, shell, turnkit } from "./turnkit.js";

const RECORD = '[JungleRecord "1"]\n[Player1 "A\\u001b[31m"]\n\n1. g3g4 {first} a7a6 {second} *\n';
const LOST = '[JungleRecord "1"] [FEN "6r/7/7/7/7/E6/T2c3/2L4/7 b"] d3d2 c2b2 d2d1 0-1';
const ANNOTATED = `[JungleRecord "2"]
[Rules "standard"]
[Result "*"]

1. g3g4! {[%clk 0:04:58]} 1... a7a6?! {Slow.} (1... g7g6 2. g4g5) *
`;
const CLUB = `[Player1 "Ann"]\n\n1. g3g4 *\n\n[Player1 "Bo"]\n\n1. a1a9 *\n\n${LOST}\n\n[Player1 "Di"]\n\n1. a3a4 *\n`;
const TIGER_GIVEN = "a3b3 g7f7 a1a2 e7e8 a2a3 f7e7 a3a4 e7d7 a4d4 d7d6 d4d5 d6d5";
const jungle = (line, cwd) => turnkit(["jungle", ...line.split(" ")], { cwd });
const textOf = (cwd, name) => readFileSync(join(cwd, name), "utf8");
const play = (args, input, cwd = folderWith()) =>
  turnkit(["jungle", "play", "--ascii", ...args], { input, cwd });
const saved = (cwd, name) => loadRecord(readFileSync(join(cwd, name), "utf8"));

describe("play", () => {
  test("a piped game runs to its end, and leaves no file", () => {
    const cwd = folderWith();
    const { status, stdout, stderr } = play(
      ["--fen", "7/7/3C3/7/7/7/7/7/6e w"],
      "cat d8\r\n\r\nG1-G2\r\nd8d9\r\n",
      cwd,
    );
    expect([status, stderr, readdirSync(cwd)]).toEqual([0, "", []]);
    expect(stdout).toContain("Player 1 wins by entering the den.");
  });

  test("a bad move explains itself, and the same player goes on", () => {
    const cwd = folderWith();
    const { status, stderr } = play([], "c3c4\n1. g3g4 a7a6\n", cwd);
    expect(stderr).toContain("Line 1: The wolf cannot enter the water on c4: only the rat swims.");
    expect([status, saved(cwd, "game-1.jungle").game.history.join()]).toEqual([1, "g3g4,a7a6"]);
  });

  test("the end of input saves the game under a free name, and resuming adds to that file", () => {
    const cwd = folderWith({ "game-1.jungle": "another" });
    expect(play(["--rules", "leiden"], "g3g4\n", cwd).stderr).toContain(
      "turnkit jungle play --resume game-2.jungle",
    );
    play(["--resume", "game-2.jungle"], "a7a6\nresign\n", cwd);
    const { game } = saved(cwd, "game-2.jungle");
    expect([game.history.length, game.rules.dogOverWolf, game.outcome.winner]).toEqual([2, true, "player2"]);
    expect(readFileSync(join(cwd, "game-1.jungle"), "utf8")).toBe("another");
  });

  test("a line that leaves the saved one goes to a new file, with the comments that still apply", () => {
    const cwd = folderWith({ old: RECORD });
    const { stdout } = play(["--resume", "old"], "undo\ng7g6\n", cwd);
    expect([readFileSync(join(cwd, "old"), "utf8"), saved(cwd, "game-1.jungle").comments]).toEqual([
      RECORD,
      { 1: "first" },
    ]);
    expect(stdout).not.toContain("\u001b");
  });

  test.each([
    "Rg4 Ra6",
    "1. Rg4\n1... rat a6",
    "1.g3g4 a7a6 *",
    "g3g4, a7a6",
    "g3 g4\n{why} a7a6?!",
    "g3g4\na7a6\nresign\nundo",
  ])("%j plays two moves", (input) => {
    const cwd = folderWith();
    expect([play([], input, cwd).status, saved(cwd, "game-1.jungle").game.history.join()]).toEqual([
      0,
      "g3g4,a7a6",
    ]);
  });

  test("a file that another program saved meanwhile is left alone", async () => {
    const cwd = folderWith({ old: RECORD });
    const child = spawn(process.execPath, [program, "jungle", "play", "--resume", "old"], { cwd });
    await once(child.stdout, "data");
    play(["--resume", "old"], "g4g5\n", cwd);
    child.stdin.end("a1a2\n");
    await once(child, "exit");
    expect(["old", "game-1.jungle"].map((name) => `${saved(cwd, name).game.history[2]}`)).toEqual([
      "g4g5",
      "a1a2",
    ]);
  });

  test("save replaces another file only when told to", () => {
    const cwd = folderWith({ notes: "mine", "my game": "old" });
    const { stderr } = play([], "g3g4\nsave notes\nsave! my game\nquit\na7a6\n", cwd);
    expect(stderr).toContain("notes already exists");
    expect([readFileSync(join(cwd, "notes"), "utf8"), saved(cwd, "my game").game.history.length]).toEqual([
      "mine",
      1,
    ]);
  });

  test.skipIf(process.platform === "win32").each([
    [["SIGINT"], [130, null]],
    [["SIGTERM", "SIGTERM"], expect.anything()],
    [["SIGKILL"], [null, "SIGKILL"]],
  ])("the game outlives %j, even while the engine thinks", async (signals, ending) => {
    const cwd = folderWith();
    const args = "jungle play --vs engine --level 8 --time 600000".split(" ");
    const child = spawn(process.execPath, [program, ...args], { cwd });
    child.stdout.on("data", (text) => {
      if (`${text}`.includes("g3 to g4")) for (const signal of signals) child.kill(signal);
    });
    child.stdin.write("g3g4\n");
    expect(await once(child, "exit")).toEqual(ending);
    expect([readdirSync(cwd), saved(cwd, "game-1.jungle").game.history.join()]).toEqual([
      ["game-1.jungle"],
      "g3g4",
    ]);
  });

  test.each([
    ["g3g4\nsave mine\na7a6", ["mine"]],
    ["g3g4\nundo", []],
    ["save", ["game-1.jungle"]],
    ["g3g4\nsave\nresign", ["game-1.jungle"]],
    ["g3g4\nsave mine\nundo\nredo", ["mine"]],
    ["g3g4\nsave mine\nundo\na3a4", ["game-1.jungle", "mine"]],
  ])("%j leaves the files %j", (input, files) => {
    const cwd = folderWith();
    expect([play([], input, cwd).status, readdirSync(cwd)]).toEqual([0, files]);
  });

  test("saving under another name leaves the earlier file as it was", () => {
    const old = Buffer.from(`\uFEFF${RECORD}`, "utf16le");
    const cwd = folderWith({ old });
    play(["--resume", "old", "--encoding", "utf-16le"], "g4g5\nsave a\na6a5\nsave b\n", cwd);
    expect([
      readFileSync(join(cwd, "old")),
      ...["a", "b"].map((name) => saved(cwd, name).game.history.length),
    ]).toEqual([old, 3, 4]);
  });

  test("a resumed record that is read-only stays as it is, and the game goes to a new file", () => {
    const cwd = folderWith({ old: RECORD });
    chmodSync(join(cwd, "old"), 0o444);
    expect(play(["--resume", "old"], "g4g5 a6a5", cwd).stderr).toBe(
      "Cannot write old: it is read-only.\nThe game is saved. To resume: turnkit jungle play --resume game-1.jungle --ascii\n",
    );
    expect([readFileSync(join(cwd, "old"), "utf8"), saved(cwd, "game-1.jungle").game.history.length]).toEqual(
      [RECORD, 4],
    );
  });

  test("a resumed record whose folder can no longer be entered goes to a new file", async () => {
    const [cwd, folder] = [folderWith(), folderWith({ old: RECORD })];
    const child = spawn(process.execPath, [program, "jungle", "play", "--resume", join(folder, "old")], {
      cwd,
    });
    await once(child.stdout, "data");
    // Permissions would not stop the superuser.
    rmSync(folder, { recursive: true });
    writeFileSync(folder, "");
    child.stdin.end("g4g5\n");
    expect((await once(child, "exit"))[0]).toBe(0);
    expect(saved(cwd, "game-1.jungle").game.history.length).toBe(3);
  });

  test.skipIf(process.platform === "win32").each(["<(cat old)", "/dev/fd/3 3< old"])(
    "a game resumed from %s goes to a file",
    (source) => {
      const cwd = folderWith({ old: RECORD });
      expect(shell(`echo g4g5 | turnkit jungle play --resume ${source}`, cwd).stderr).toContain(
        "--resume game-1.jungle",
      );
      expect(saved(cwd, "game-1.jungle").game.history.length).toBe(3);
    },
  );

  describe("a game against the engine, resumed", () => {
    const resumed = (args, text, input) => {
      const cwd = folderWith({ old: text });
      expect(play(["--resume", "old", ...args], input, cwd).status).toBe(0);
      const { game, player1, player2, tags } = saved(cwd, "old");
      return [game.history.length, player1, player2, tags.TurnkitEngine];
    };

    test("keeps its level and side, whatever the engine is called", () => {
      const cwd = folderWith();
      play("--vs engine --level 2 --side 2 --player1 Hal".split(" "), "", cwd);
      const text = readFileSync(join(cwd, "game-1.jungle"), "utf8");
      expect(resumed([], text, "a7a6")).toEqual([3, "Hal", undefined, "player1 level 2"]);
    });

    test("keeps what a flag changed, even with no move", () => {
      expect(resumed(["--vs", "engine", "--level", "2"], RECORD, "").at(-1)).toBe("player2 level 2");
    });

    test.each([
      ["", [4, "Maëlle", "Turnkit level 1", "player2 level 1"]],
      ["--level 2", [4, "Maëlle", "Turnkit level 2", "player2 level 2"]],
      ["--vs human", [3, "Maëlle", undefined, undefined]],
    ])("from a record of 0.1.0, with the flags %j", (flags, expected) => {
      const text = readFileSync(new URL("fixtures/against-engine-0.1.0.jungle", import.meta.url), "utf8");
      expect(resumed(flags.split(" ").filter(Boolean), text, "a3a4")).toEqual(expected);
    });
  });

  test("a person may have the engine's name, and is still a person once resumed", () => {
    const cwd = folderWith();
    play(["--player2", "Turnkit level 3"], "g3g4", cwd);
    expect(play(["--resume", "game-1.jungle"], "", cwd).stdout).toContain("Turnkit level 3 (2) to move.");
  });

  test("the engine answers and hints, and undo goes back to the person's turn", () => {
    const cwd = folderWith();
    const args = "--vs engine --level 1 --side 2 --seed 1 --time 20".split(" ");
    const { stdout, stderr } = play(args, "hint\nmoves rat\na7a6\nundo\nhelp\n", cwd);
    expect(stdout).toMatch(/Hint: \w{4}.*rat +a7a6 a7a8 a7b7.*resign/s);
    expect(stderr).toContain("--resume game-1.jungle --ascii --seed 1 --time 20");
    expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
    expect(saved(cwd, "game-1.jungle").game.history.map(({ player }) => player)).toEqual(["player1"]);
  });
});

describe("the words of play", () => {
  test("history numbers the moves as a record does", () => {
    const { stdout } = play(["--fen", "6r/7/7/7/7/E6/T2c3/2L4/7 b 0 9"], "history\nd3d2 c2d2 g9g8\nhistory");
    expect(stdout).toContain("No move has been played.");
    expect(stdout).toContain("9... d3d2\n10.  c2d2 g9g8\n");
  });

  test("moves takes an animal in any spelling of a move, or a square", () => {
    const { stdout, stderr } = play([], "moves 鼠\nmoves Souris\nmoves R\nmoves G3\nmoves g7\nmoves mole");
    expect(stdout.match(/^rat +g3f3 g3g2 g3g4$/gm)).toHaveLength(4);
    expect([stdout, stderr]).toEqual([
      expect.stringContaining("You have no move with g7."),
      expect.stringMatching(/^Line 6: There is no square "mole"/),
    ]);
  });

  test("analyse gives lines, and review the blunder with its board", () => {
    const input = "d3d2\nanalyze\nc2b2 d2d1\nreview";
    const { status, stdout } = play(["--fen", "6r/7/7/7/7/E6/T2c3/2L4/7 b", "--time", "30"], input);
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/best lines.*\n.* c2d2.*\n +loss in 2 plies/),
    ]);
    expect(stdout).toMatch(
      /c2b2\?\? .*\nThe position before c2b2:\n\n9 .*Player 1: 0 \?! {2}0 \? {2}1 \?\?/s,
    );
  });

  test.each([
    [
      "fr",
      ["Joueur 1\u00a0: le tigre va de d4 à d5.", "éléphant d5", "erreur, perd le tigre", "Abandonner"],
      ["Ligne 1\u00a0: Le loup ne peut pas entrer dans l’eau", "«\u00a0hsitory\u00a0» n’est pas un coup"],
    ],
    [
      "zh",
      ["玩家1：虎从d4走到d5。", "象       d5", "错着，丢虎", "认输"],
      ["第1行：狼不能在c4下河", "“hsitory”不是一步棋"],
    ],
  ])("--lang %s words the game, and stays in the command that resumes it", (lang, said, refused) => {
    const input = `c3c4\nhsitory\n${TIGER_GIVEN} g3g4\nmoves\nhint\nanalyse\nreview\nhelp`;
    const { stdout, stderr } = play(["--lang", lang, "--time", "40"], input);
    for (const text of said) expect(stdout).toContain(text);
    for (const text of [...refused, `--lang ${lang}`]) expect(stderr).toContain(text);
    expect(stdout).not.toMatch(/\b(the|Player|move|is)\b/);
  });

  test("--lang words the result, and the refusal of a move after it", () => {
    const { stdout, stderr } = play(["--lang", "fr"], "resign\ng3g4");
    expect([stdout, stderr]).toEqual([
      expect.stringContaining("le joueur 1 a abandonné"),
      expect.stringContaining("La partie est terminée."),
    ]);
  });

  test("level is kept in the record, and new leaves the old game saved", () => {
    const cwd = folderWith();
    const args = "--vs engine --level 2 --player1 Ann --rules leiden".split(" ");
    expect(play(args, "g3g4\nlevel 1\nnew\nlevel\na3a4", cwd).stdout).toContain("level 1 of 8");
    const games = readdirSync(cwd).map((name) => saved(cwd, name));
    expect(
      games.map(({ game, player1, player2 }) => [
        `${game.history[0]}`,
        game.rules.dogOverWolf,
        player1,
        player2,
      ]),
    ).toEqual([
      ["g3g4", true, "Ann", "Turnkit level 1"],
      ["a3a4", true, "Ann", "Turnkit level 1"],
    ]);
  });

  test("new leaves a resumed file as it was", () => {
    const cwd = folderWith({ old: ANNOTATED });
    play(["--resume", "old"], "new\na3a4", cwd);
    expect([textOf(cwd, "old"), textOf(cwd, "game-1.jungle")]).toEqual([
      ANNOTATED,
      expect.stringContaining("\n\n1. a3a4 *"),
    ]);
  });

  test.each([
    ["hsitory", 'Type "help"'],
    ["resign\nhsitory", 'Type "help"'],
    ["level 3", "--vs engine"],
    ["review", "no move to review"],
    ["new game", 'Nothing goes after "new"'],
  ])("%j is refused", (input, cause) => {
    expect(play([], input)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  });
});

describe("a record of version 2", () => {
  test("keeps its variations, marks and clock times as play goes on", () => {
    const cwd = folderWith({ old: ANNOTATED });
    play(["--resume", "old"], "g4g5", cwd);
    expect(textOf(cwd, "old")).toBe(ANNOTATED.replace(") *", ") 2. g4g5 *"));
  });

  test("keeps a move that is taken back as a variation, with its notes", () => {
    const cwd = folderWith({ old: ANNOTATED });
    play(["--resume", "old"], "undo\ng7g6\nsave", cwd);
    expect(textOf(cwd, "old")).toContain("1... g7g6 (1... a7a6?! {Slow.})");
  });

  test("that was lost on time says so, and can be analysed and played on", () => {
    const cwd = folderWith({ old: '[Termination "time forfeit"]\n\n1. g3g4 1-0\n' });
    expect(jungle("analyse old --depth 1", cwd).stdout).toContain("Player 2 (🔴) to move.");
    expect(play(["--resume", "old"], "undo\na7a6", cwd).stdout).toContain("player 2 ran out of time.");
    expect(saved(cwd, "game-1.jungle").game.history.join()).toBe("g3g4,a7a6");
  });
});

describe("a stored ending", () => {
  const ENDED = '[Termination "time forfeit"]\n\n1. g3g4 a7a6 1-0\n';
  const TIMEOUT = { winner: "player1", reason: "timeout" };

  test.each(["undo\nquit", "undo\ng4g5", "undo\ndraw", "undo\nsave", "undo\nsave old", "undo\nundo\nredo"])(
    "stays after %j, and the game goes to a new file",
    (input) => {
      const cwd = folderWith({ old: ENDED });
      play(["--resume", "old"], input, cwd);
      expect([textOf(cwd, "old"), readdirSync(cwd)]).toEqual([ENDED, ["game-1.jungle", "old"]]);
    },
  );

  test.each([
    ["undo\nredo", []],
    ["undo\nundo\nundo\nredo\nredo\nredo", []],
    ["undo\nundo\nredo\nredo", ["--vs", "engine"]],
  ])("comes back with %j, given %j", (input, flags) => {
    const cwd = folderWith({ old: ENDED });
    const { status, stdout } = play(["--resume", "old", ...flags], input, cwd);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/ran out of time\.\n.*\n$/)]);
    expect([saved(cwd, "old").game.outcome, readdirSync(cwd)]).toEqual([TIMEOUT, ["old"]]);
  });

  test("does not come back after another move", () => {
    const { stderr } = play(["--resume", "old"], "undo\ng4g5\nredo", folderWith({ old: ENDED }));
    expect(stderr).toContain("Line 3: There is no move to play again.");
  });

  test("goes only with save!", () => {
    const cwd = folderWith({ old: ENDED });
    play(["--resume", "old"], "undo\nsave! old", cwd);
    expect([saved(cwd, "old").game.outcome, readdirSync(cwd)]).toEqual([undefined, ["old"]]);
  });
});

describe("a file of many games", () => {
  test("gives each command the game of a number, past a damaged one", () => {
    const cwd = folderWith({ club: CLUB });
    expect(jungle("analyse club --game 4 --ply 0 --depth 1 --ascii", cwd).stdout).toMatch(
      /\n1 +\.T1.*Di \(1\) to move\.\ndepth/s,
    );
    expect(jungle("review club --game 3 --depth 3", cwd).stdout).toContain("c2b2??");
    expect(play(["--resume", "club", "--game", "1"], "", cwd).stdout).toContain("Player 2 (2) to move.");
  });

  test.each(["1", "4"])("is not replaced by its game %s", (number) => {
    const cwd = folderWith({ club: CLUB });
    const { stderr } = play(["--resume", "club", "--game", number], "a7a6\nsave\nsave club", cwd);
    expect(stderr).toContain("Line 3: club already exists");
    expect([textOf(cwd, "club"), saved(cwd, "game-1.jungle").game.history.length]).toEqual([CLUB, 2]);
  });
});

test("the board is drawn in Chinese characters on request, and a resumed game too", () => {
  expect(jungle("--theme chinese").stdout).toContain("狮");
  const { stdout, stderr } = turnkit(["jungle", "play", "--theme", "chinese"], {
    input: "help\n鼠g4",
    cwd: folderWith(),
  });
  expect([stdout, stderr]).toEqual([
    expect.stringMatching(/鼠 猫 狗 狼 豹 虎 狮 象.*\[．鼠１\]/s),
    expect.stringContaining("--theme chinese"),
  ]);
});

test("perft counts, in all or by move", () => {
  expect(turnkit(["jungle", "perft", "4", "--rules", "leiden"]).stdout).toBe("260100\n");
  const { stdout } = turnkit([
    "jungle",
    "perft",
    "2",
    "--divide",
    "--json",
    "--fen",
    "7/3C3/7/7/7/7/7/7/e6 w",
  ]);
  expect(JSON.parse(stdout)).toEqual({ depth: 2, total: 6, moves: { d8c8: 2, d8d7: 2, d8d9: 0, d8e8: 2 } });
});

test("analyse takes a FEN, or a ply of a record", () => {
  expect(turnkit(["jungle", "analyse", "7/7/7/7/7/7/2L4/7/1p5 w", "--depth", "9"]).stdout).toContain(
    "c3c2 (lion), win in 5 plies",
  );
  const { stdout } = turnkit(["jungle", "analyze", "--ply", "1", "--depth", "3", "--json"], {
    input: LOST,
  });
  const results = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(results.map(({ depth, move }) => `${depth} ${move}`)).toEqual([
    "1 c2d2",
    "2 c2d2",
    "3 c2d2",
    "3 c2d2",
  ]);
});

test("review marks the blunder", () => {
  const { stdout } = turnkit(["jungle", "review", "--depth", "5"], { input: LOST });
  expect(stdout).toMatch(/^2\. +c2b2\?\? loss in 2 plies +blunder; better is c2d2/m);
});

test("review names a piece that is given away, on screen, as JSON and in the record", () => {
  const cwd = folderWith({ game: `${TIGER_GIVEN} *` });
  const review = (flags) => jungle(`review game --from 11 --nodes 20000 ${flags}`, cwd).stdout;
  expect(review("--save game")).toMatch(/^6\. +d4d5\? .*mistake, loses the tiger; better is/m);
  expect(saved(cwd, "game").comments[11]).toContain("mistake, loses the tiger");
  expect(review("--json").match(/"loses":[^,}]+/g)).toEqual(['"loses":"tiger"', '"loses":null']);
});

test("review takes a range, and lists the faults alone", () => {
  const cwd = folderWith({ lost: LOST });
  const plies = (flags) =>
    jungle(`review lost --json ${flags}`, cwd)
      .stdout.match(/(?<="ply":)\d/g)
      .join();
  expect(["--from 2 --total-time 50", "--to 2 --depth 3", "--faults --from 2 --depth 3"].map(plies)).toEqual([
    "2,3",
    "1,2",
    "2",
  ]);
  const { stdout } = jungle("review lost --faults --from 2 --depth 3 --ascii", cwd);
  expect(stdout).toMatch(/^2\. +c2b2\?\?.*\nThe position before c2b2:\n\n9 .*\n2 .*\.L1 \[#C2\]/s);
});

test("review saves its findings, in the record itself too, and only once", () => {
  const cwd = folderWith({ lost: LOST.replace("c2b2", "c2b2 {Hurried.}") });
  jungle("review lost --depth 3 --save copy", cwd);
  jungle("review lost --depth 3 --save lost", cwd);
  expect(jungle("review lost --depth 3 --save lost", cwd).stderr).toBe("Saved to lost.\n");
  expect(textOf(cwd, "lost")).toBe(textOf(cwd, "copy"));
  expect(textOf(cwd, "lost")).toMatch(/c2b2\?\?\s\{Hurried\.\s\[Review.*\(2\.\sc2d2/s);
});

test("review adds to a file of the same game, which keeps its notes and earlier findings", () => {
  const cwd = folderWith({ lost: LOST, notes: LOST.replace("d3d2", "d3d2 {Sly.}"), empty: "" });
  for (const flags of ["--to 2 --save notes", "--from 3 --save notes", "--save empty"]) {
    expect(jungle(`review lost --depth 3 ${flags}`, cwd).status).toBe(0);
  }
  expect(["notes", "empty", "lost"].map((name) => textOf(cwd, name))).toEqual([
    expect.stringMatching(/\{Sly\..*c2b2\?\?/s),
    expect.stringContaining("c2b2??"),
    LOST,
  ]);
});

test.each([
  "1. a3a4 *",
  "1. g3g4 *",
  "1. g3g4 a7a6 2. g4g5 *",
  "1. g3g4 a7a6 1-0",
  '[Rules "leiden"] 1. g3g4 a7a6 *',
  "1. g3g4 a7a6",
  '[JungleRecord "3"] 1. g3g4 a7a6 *',
  "Milk and eggs",
  "PK\u0003\u0000",
])("review does not save over %j", (other) => {
  const cwd = folderWith({ game: RECORD, other });
  const { status, stdout, stderr } = jungle("review game --depth 1 --save other", cwd);
  expect([status, stdout, stderr, textOf(cwd, "other")]).toEqual([
    1,
    "",
    expect.stringContaining("other already exists"),
    other,
  ]);
});

test("uci answers on a pipe", () => {
  const { status, stdout } = turnkit(["jungle", "uci"], {
    input: "position fen 7/3C3/7/7/7/7/7/7/6e w\ngo depth 2\n",
  });
  expect([status, stdout.trim().split("\n").at(-1)]).toEqual([0, "bestmove d8d9"]);
});

test.each([
  ["play --rules paris", 1, 'no rule "paris"'],
  ["play --fen 7/7", 1, "9 ranks"],
  ["play --resume absent", 1, "no such file"],
  ["play --resume cut", 1, "cut: Line 4: The record is cut short"],
  ["play --resume cut --rules leiden", 2, "its own"],
  ["play --level 3", 2, "--vs engine"],
  ["play --vs engine --level 9", 2, "from 1 to 8"],
  ["perft 21", 2, "from 0 to 20"],
  ["analyse lost", 1, "--ply, up to 2"],
  ["analyse club", 1, "choose one with --game N"],
  ["review club --game 2", 1, "club: Game 2: Line 7"],
  ["review club --game 5", 1, "There is no game 5"],
  ["review club --game 1 --save club", 1, "club already exists"],
  ["review lost --save club", 1, "club already exists"],
  ["review lost --from 4", 1, "ends at ply 3"],
  ["review lost --from 3 --to 2", 2, "--to"],
  ["play --game 2", 2, "goes with --resume"],
  ["analyse --game 2", 2, "goes with a record"],
  ["play --lang de", 2, "--lang"],
  ["play --ascii --theme chinese", 2, "not both"],
  ["analyse --depth 0", 2, "--depth"],
  ["analyse -depth 3", 2, "two dashes"],
  ["review", 1, "standard input: Line 1: This is not a game record"],
])("jungle %s exits with %i", (line, code, cause) => {
  const cwd = folderWith({ cut: RECORD.slice(0, -2), lost: LOST, club: CLUB });
  const { status, stdout, stderr } = turnkit(["jungle", ...line.split(" ")], { cwd });
  expect([status, stdout, stderr]).toEqual([code, "", expect.stringContaining(cause)]);
});
