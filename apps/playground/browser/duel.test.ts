import { expect, test } from "vitest";
import { expectText, field, press, visit } from "./visit.js";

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
