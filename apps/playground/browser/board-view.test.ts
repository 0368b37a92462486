// `@jungle/board` by itself, under the strictest policy. The playground's own tests cover ordinary play.
import axe from "axe-core";
import { expect, test } from "vitest";
import { focused, middle, play, square, swipe } from "./board.js";
import { ownPage } from "./own-page.js";
import { expectText, PHONE } from "./visit.js";

const open = ownPage(
  `import { BoardView, createPiece } from "@jungle/board";
  import { Game } from "@jungle/rules";
  const [game, events, container] = [new Game(), [], document.querySelector("#board")];
  const board = new BoardView(container, {
    onMove(move) {
      events.push(String(move));
      game.play(move);
      board.set({ position: game });
    },
    onRefusal: ({ code, from, to }) => events.push(code + " " + from + to),
    onSelect: (selected) => events.push(selected?.square ?? "down"),
  });
  Object.assign(window, { BoardView, createPiece, Game, board, container, events, game });`,
  "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'",
);

const set = (page, options) => page.evaluate((given) => board.set(given), options);
const heard = (page) => page.evaluate(() => events.splice(0));
const voice = (page) => page.locator("[aria-live]");
const piece = (page, name) => page.locator(`[data-piece="${name}"]`);
const styleOf = (locator, name) =>
  locator.first().evaluate((element, key) => getComputedStyle(element)[key], name);

async function expectOn(page, name, place) {
  const [{ x, y, width, height }, target] = [
    await piece(page, name).boundingBox(),
    await middle(page, place),
  ];
  expect(Math.hypot(x + width / 2 - target.x, y + height / 2 - target.y)).toBeLessThan(1);
}

async function dragOver(page, from, to) {
  const [start, end] = [await middle(page, from), await middle(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 2 });
}

test("selections, refusals and moves are reported and read out", async () => {
  const page = await open();
  await play(page, "a3a3", "a3c3");
  await expectText(voice(page)).toBe("The wolf on c3 can go to b3, c2 or d3.");
  await square(page, "c4").click();
  await expectText(voice(page)).toContain("only the rat swims");
  await square(page, "d3").click();
  await expectText(voice(page)).toBe("Player 1: The wolf goes from c3 to d3. It is Player 2's turn.");
  expect(await heard(page)).toEqual(["a3", "down", "a3", "c3", "only-rat-swims c3c4", "down", "c3d3"]);
  await expectOn(page, "player1 wolf", "d3");
});

test("only the movable side moves, and nobody once the game is over", async () => {
  const page = await open();
  await set(page, { movable: "player2", language: "zh" });
  await square(page, "g3").click();
  await expectText(voice(page)).toBe("轮到玩家1走棋。");
  expect(await page.locator(".frame").getAttribute("lang")).toBe("zh");
  await set(page, { movable: "none" });
  await play(page, "g3g4");
  await page.evaluate(() => {
    game.resign();
    board.set({ position: game, movable: "both" });
  });
  await square(page, "g3").click();
  expect(await heard(page)).toEqual(["not-your-turn g3g3", "game-over g3g3"]);
});

test("a dragged piece follows the pointer through updates, and goes back if its move is not taken up", async () => {
  const page = await open();
  await page.evaluate(() => {
    container.style.scale = "0.8";
    board.set({ onMove: (move) => events.push(`ignored ${move}`) });
  });
  await dragOver(page, "g3", "g4");
  await page.evaluate(() => board.set({ position: game, marks: [{ square: "a1" }] }));
  await expectOn(page, "player1 rat", "g4");
  await page.mouse.up();
  expect(await heard(page)).toEqual(["g3", "down", "ignored g3g4"]);
  await expectOn(page, "player1 rat", "g3");
});

test.each([
  ["Escape", (page) => page.keyboard.press("Escape")],
  ["another position", (page) => set(page, { position: "6t/7/7/7/7/7/6R/7/E6 w" })],
  ["the end of the right to move", (page) => set(page, { movable: "none" })],
])("a drag is dropped by %s", async (_, interrupt) => {
  const page = await open();
  await dragOver(page, "g3", "g4");
  await interrupt(page);
  await expectOn(page, "player1 rat", "g3");
  await page.mouse.up();
  expect(await heard(page)).toEqual(["g3", "down"]);
});

test("the focus stays on its square through a move, a flip, other pieces and a spell of view-only", async () => {
  const page = await open();
  await play(page, "g3g4");
  await set(page, { seat: "player2", pieces: "chinese", language: "fr" });
  expect(await focused(page)).toBe("g4");
  await expectOn(page, "player1 rat", "g4");
  await set(page, { viewOnly: true });
  await set(page, { viewOnly: false });
  await page.keyboard.press("ArrowUp");
  expect(await focused(page)).toBe("g3");
});

test("a view-only board is one image, takes no input, and lets a finger scroll", async () => {
  const page = await open(PHONE);
  const start = await middle(page, "g3");
  await set(page, { viewOnly: true, position: "6t/7/7/7/7/7/6R/7/7 w" });
  await page.evaluate(() => container.style.setProperty("margin-bottom", "200vh"));
  expect(await page.getByRole("img").getAttribute("aria-label")).toBe(
    "Board: g9, Player 2's tiger, rank 6; g3, Player 1's rat, rank 1",
  );
  expect(await page.getByRole("button").count()).toBe(0);
  await page.touchscreen.tap(start.x, start.y);
  await swipe(page, start, { x: start.x, y: start.y - 150 });
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect(await heard(page)).toEqual([]);
});

test("a move slides its piece and fades its prey, and a piece that comes back does not slide", async () => {
  const page = await open({ reducedMotion: "no-preference" });
  const animationsTo = (position) =>
    page.evaluate(async (fen) => {
      const { shadowRoot } = container.firstChild;
      for (const animation of shadowRoot.getAnimations()) animation.finish();
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      board.set({ position: fen });
      const names = shadowRoot
        .getAnimations()
        .map((each) => `${each.effect.target.dataset.piece}: ${each.transitionProperty}`);
      return names.sort();
    }, position);
  await animationsTo("6t/7/7/7/7/r6/C6/7/7 w");
  expect(await animationsTo("6t/7/7/7/7/C6/7/7/7 b")).toEqual([
    "player1 cat: translate",
    "player2 rat: display",
    "player2 rat: opacity",
  ]);
  expect(await animationsTo("r5t/7/7/7/7/C6/7/7/7 b")).toEqual([]);
});

test("an arrow runs between its squares from either side, and labels and characters stay text", async () => {
  const page = await open();
  await page.evaluate(() =>
    board.set({
      arrows: [{ from: "b3", to: "b7", color: "rgb(1 2 3)" }],
      marks: [{ square: "a1", label: "<b>!</b>" }],
      pieces: () => "<i>",
    }),
  );
  for (const seat of ["player1", "player2"]) {
    await set(page, { seat });
    const [{ x, y, width, height }, centre] = [
      await page.locator(".arrow").boundingBox(),
      await middle(page, "b5"),
    ];
    expect(Math.hypot(x + width / 2 - centre.x, y + height / 2 - centre.y)).toBeLessThan(10);
    expect(height).toBeGreaterThan(200);
  }
  expect(await styleOf(page.locator(".arrow"), "fill")).toBe("rgb(1, 2, 3)");
  await expectText(page.locator(".shapes")).toBe("<b>!</b>");
  await expectText(piece(page, "player1 rat")).toBe("<i>1");
  expect(await page.locator("b, i").count()).toBe(0);
});

test("pieces are animals, characters or the caller's elements, ranked by the game's rules", async () => {
  const page = await open();
  await set(page, { pieces: "chinese" });
  await expectText(piece(page, "player2 dog")).toBe("狗3");
  await page.evaluate(() => board.set({ position: new Game({ rules: "leiden" }) }));
  await expectText(piece(page, "player2 dog")).toBe("狗4");
  await page.evaluate(() =>
    board.set({ pieces: ({ animal }) => Object.assign(document.createElement("canvas"), { title: animal }) }),
  );
  expect(await piece(page, "player1 lion").getByTitle("lion").boundingBox()).toEqual(
    await piece(page, "player1 lion").boundingBox(),
  );
  await page.evaluate(() =>
    container.replaceChildren(createPiece({ owner: "player1", animal: "lion" }, { pieces: "chinese" })),
  );
  await expectText(page.locator(".token")).toBe("狮7");
});

test("a failed call changes nothing", async () => {
  const page = await open();
  await square(page, "g3").click();
  const { messages, isUnchanged } = await page.evaluate(() => {
    const markup = () => container.innerHTML + container.firstChild.shadowRoot.innerHTML;
    const before = markup();
    const faults = [
      { arrows: [{ from: "a1", to: "a2", color: "red; background: blue" }] },
      { pieces: ({ animal }) => (animal === "lion" ? undefined : "x") },
      { words: { turn: () => JSON.parse("") } },
    ];
    const calls = faults.map(
      (fault) => () => board.set({ position: "6t/7/7/7/7/7/7/7/E6 w", seat: "player2", ...fault }),
    );
    const messages = [...calls, () => new BoardView(container, faults[1])].map((call) => {
      try {
        return call();
      } catch (error) {
        return String(error);
      }
    });
    return { messages, isUnchanged: markup() === before };
  });
  const noLion = "BoardError: What pieces gives for the lion must be a string or an element, not undefined.";
  expect(messages).toEqual([
    'BoardError: arrows[0].color must be a CSS colour, not "red; background: blue".',
    noLion,
    expect.stringContaining("SyntaxError"),
    noLion,
  ]);
  expect(isUnchanged).toBe(true);
  await square(page, "g4").click();
  expect(await heard(page)).toEqual(["g3", "down", "g3g4"]);
});

test("boards share a page or lie in a frame, and one that is destroyed leaves nothing", async () => {
  const page = await open();
  await page.evaluate(() => {
    container.style.display = "flex";
    window.other = new BoardView(container, { onMove: (move) => events.push(`other ${move}`) });
  });
  await square(page, "g3").last().dragTo(square(page, "g4").first());
  await square(page, "g4").last().click();
  expect(await heard(page)).toEqual(["other g3g4"]);

  await page.evaluate(() => {
    for (const each of [board, other, other]) each.destroy();
  });
  expect(await page.locator("#board").innerHTML()).toBe("");
  await expect(set(page, {})).rejects.toThrow("has been destroyed");
  await page.evaluate(
    () => new BoardView(container.appendChild(document.createElement("iframe")).contentDocument.body),
  );
  expect(await styleOf(page.frameLocator("iframe").locator(".terrain"), "backgroundColor")).toBe(
    "rgb(185, 210, 154)",
  );
});

test.each([48, 333, 1200])(
  "it fills a container of %i pixels, in a right-to-left page too",
  async (width) => {
    const page = await open();
    await page.evaluate(
      (pixels) => Object.assign(container.style, { width: `${pixels}px`, direction: "rtl" }),
      width,
    );
    const [frame, field] = [
      await page.locator(".frame").boundingBox(),
      await page.locator(".field").boundingBox(),
    ];
    expect(frame.width).toBe(width);
    expect(frame.height / width).toBeCloseTo(1.26, 2);
    expect(field.height / field.width).toBeCloseTo(9 / 7, 2);
    await expectOn(page, "player1 tiger", "a1");
    await set(page, { coordinates: false });
    expect((await page.locator(".field").boundingBox()).width).toBe(width);
  },
);

test("colours follow the page's scheme, then its properties, then forced colours", async () => {
  const page = await open({ colorScheme: "dark" });
  const grass = () => styleOf(page.locator(".terrain"), "backgroundColor");
  const style = (name, value) =>
    page.evaluate((pair) => document.body.style.setProperty(...pair), [name, value]);
  expect(await grass()).toBe("rgb(185, 210, 154)");
  await style("color-scheme", "light dark");
  expect(await grass()).toBe("rgb(60, 95, 68)");
  await style("--jungle-grass", "rgb(1, 2, 3)");
  expect(await grass()).toBe("rgb(1, 2, 3)");
  await page.emulateMedia({ forcedColors: "active" });
  expect(await grass()).toBe("rgb(0, 0, 0)");
});

test("it passes axe, in play and view-only", async () => {
  const page = await open();
  await page.evaluate(() => new BoardView(container, { viewOnly: true, pieces: "chinese" }));
  await square(page, "g3").first().click();
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  expect(violations).toEqual([]);
});
