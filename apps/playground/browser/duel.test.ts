import { expect, test } from "vitest";
import { copied, expectText, field, press, visit } from "./visit.js";

const region = (page, name) => page.getByRole("region", { name, exact: true });

/** Each blow kills half of the time, so whoever starts wins two duels in three, in two rounds on average. */
const COIN_FLIPPERS = { hp: "1", damage: "1", armour: "", miss: "50%", critical: "", weapon: "" };

function duelLink(changes = {}) {
  const sides = Object.entries(COIN_FLIPPERS).flatMap(([name, value]) =>
    [1, 2].map((side) => [name + side, value]),
  );
  const rest = { starter: "fighter1", side: "fighter1", adjust: "hitPoints", chance: "50%", seed: "1" };
  const fields = { name1: "Ann", name2: "Bob", ...Object.fromEntries(sides), ...rest, ...changes, v: "1" };
  return `#/duel?${new URLSearchParams(fields)}`;
}

test("the odds and the chart follow the typing", async () => {
  const page = await visit(duelLink());
  await expectText(region(page, "Odds")).toMatch(/Ann wins 66\.67%.*Bob wins 33\.33%.*2 rounds on average/);
  await expectText(page.locator(".chart rect").nth(1)).toBe("2 rounds: 25.00%");
  await field(region(page, "Fighter 1"), "Miss").fill("");
  await page.keyboard.type("75");
  await expectText(region(page, "Odds")).toContain("Ann wins 40.00%");
  await expectText(region(page, "Fighter 1").locator(".miss .unit")).toBe("%");
  await expectText(page.locator(".chart rect").nth(1)).toBe("2 rounds: 37.50%");
  await page.getByRole("radio", { name: "Coin toss" }).check();
  await expectText(region(page, "Odds")).toContain("Ann wins 30.00%");
});

test("a faulty field names its cause, and a stalemate is explained", async () => {
  const page = await visit(duelLink({ miss1: "100%" }));
  const damage = field(region(page, "Fighter 2"), "Damage");
  await damage.fill("2d");
  await expectText(region(page, "Fighter 2").getByRole("alert")).toContain('Cannot read "2d" at character 3');
  expect(await damage.getAttribute("aria-invalid")).toBe("true");
  expect(await region(page, "Odds").textContent()).not.toContain("%");
  await damage.fill("0");
  await expectText(region(page, "Odds").getByRole("alert")).toMatch(/can hurt/);
});

test("a heavy duel gives way to the next one typed", async () => {
  const page = await visit(
    duelLink({ hp1: "40000", hp2: "40000", damage1: "d20", damage2: "d20", miss1: "", miss2: "" }),
  );
  await field(region(page, "Fighter 2"), "Hit points").fill("1");
  await expectText(region(page, "Odds")).toContain("Ann wins 100");
});

test("during a long computation, the figures of the duel before it are gone", async () => {
  const page = await visit(duelLink());
  await expectText(region(page, "Odds")).toContain("66.67%");
  await expectText(region(page, "Balance")).toContain("Ann wins");
  // From now on no worker is asked anything, so none answers.
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
  await field(region(page, "Fighter 2"), "Hit points").fill("2");
  for (const name of ["Odds", "Balance"]) {
    await expectText(region(page, name)).toContain("Computing…");
    expect(await region(page, name).textContent()).not.toMatch(/wins|rounds/);
  }
});

test.each([
  ["Odds", "Try again", "Ann wins 66.67%"],
  ["Balance", "Try again", "With 1 hit point"],
  ["Fight", "Play", "wins the fight"],
])("%s tries a worker that failed to load again, at %s", async (name, button, answer) => {
  const worker = new RegExp(`${name.toLowerCase()}\\.worker`);
  const broken = (route) => route.fulfill({ contentType: "text/html", body: "Offline" });
  const page = await visit(duelLink(), { prepare: (context) => context.route(worker, broken) });
  if (name === "Fight") await press(page, "Play");
  await expectText(page.getByRole("alert")).toContain("could not be loaded");
  await page.context().unroute(worker);
  await press(page, button);
  await expectText(region(page, name)).toContain(answer);
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("the d20 attack changes the odds and the story, and its link holds it", async () => {
  const page = await visit(duelLink({ miss1: "", miss2: "" }));
  const [ann, bob] = [region(page, "Fighter 1"), region(page, "Fighter 2")];
  await press(page, "Add the d20 attack");
  await field(ann, "To hit").fill("+4");
  await expectText(page.getByRole("main")).toContain("No ac is given for Bob, so it is 10.");
  await field(bob, "Armour class").fill("15");
  await expectText(region(page, "Odds")).toContain("Ann wins 50.00%");
  await ann.getByRole("radio", { name: "Advantage", exact: true }).check();
  await expectText(region(page, "Odds")).toContain("Ann wins 75.00%");

  const link = await copied(page, "Copy link");
  expect(link).toMatch(/&hit1=%2B4&.*&v=3$/);
  const other = await visit(new URL(link).hash);
  await expectText(region(other, "Odds")).toContain("Ann wins 75.00%");
  await press(other, "To the end");
  await expectText(region(other, "Story")).toMatch(/d20 with advantage: \d+ \+ 4/);
});

test("adding the d20 attack clears the example's armour and misses, and keeps one's own", async () => {
  const page = await visit("#/duel");
  const [knight, troll] = [region(page, "Fighter 1"), region(page, "Fighter 2")];
  await field(troll, "Miss").fill("30");
  await press(page, "Add the d20 attack");
  const values = [
    [knight, "Armour"],
    [knight, "Miss"],
    [troll, "Miss"],
  ].map(([form, name]) => field(form, name).inputValue());
  expect(await Promise.all(values)).toEqual(["", "", "30"]);
});

test("the d20 example is a link, so Back gives one's own duel", async () => {
  const page = await visit(duelLink());
  await page.getByRole("link", { name: "A d20 example" }).click();
  await expectText(region(page, "Balance")).toMatch(/With armour class \d+, Knight wins/);
  await page.goBack();
  await expectText(region(page, "Odds")).toContain("Ann wins 66.67%");
});

test("balancing puts its answer in the form", async () => {
  // Bob survives two of Ann's blows. She starts, so she needs three hit points.
  const page = await visit(duelLink({ hp2: "3", miss1: "", miss2: "", chance: "90%" }));
  await expectText(region(page, "Balance")).toContain("With 3 hit points, Ann wins 100");
  await press(page, "Apply");
  await expectText(region(page, "Odds")).toContain("Ann wins 100");
  expect(await field(region(page, "Fighter 1"), "Hit points").inputValue()).toBe("3");
});

test("a fight plays by itself, with names as plain text", async () => {
  const name1 = '<img src="x"><b>Ann';
  const page = await visit(duelLink({ name1, hp1: "9", hp2: "5", damage1: "7", miss1: "" }));
  await press(page, "Play");
  await expectText(region(page, "Story")).toContain(`${name1} wins the fight with 9 hit points left`);
  await expectText(region(page, "Fight").locator(".gauge")).toBe(`${name1} 9 / 9\nBob 0 / 5`);
  expect(await page.locator("main img").count()).toBe(0);
});

test("the same seed gives the same fight again", async () => {
  const page = await visit("#/duel");
  async function story(seed) {
    await field(page, "Seed").fill(seed);
    await press(page, "To the end");
    await expectText(region(page, "Story")).toContain("wins the fight");
    return region(page, "Story").textContent();
  }
  const first = await story("1");
  expect(await story("2")).not.toBe(first);
  expect(await story("1")).toBe(first);
});
