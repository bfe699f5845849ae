import assert from "node:assert/strict";
import { unwrap } from "../../../../engine/diagnostic.ts";
import { decodeLevelLink, parseLevelFile } from "../../../../engine/levels/format.ts";
import { encodeLink } from "../../../../engine/links/mod.ts";
import { FIXTURES, handIn } from "../../../engine/levels/homework.ts";
import {
  assertAccessible,
  assertNoSidewaysScroll,
  browserTest,
  PHONE,
} from "../../../support/browser.ts";
import { battleLink, pathOf } from "../../workshop/browser/support.ts";
import { button, downloaded, expectTotal, expectValue, linkIn, paste, reload } from "./support.ts";

const field = (page, name) => page.getByRole("dialog").getByLabel(name, { exact: true });
const verdict = (page, words) =>
  page.getByRole("dialog").getByText(words, { exact: true }).waitFor();

async function setNumber(page, name, value) {
  await field(page, name).fill(String(value));
  await field(page, name).blur();
}

async function openMaker(page, open, scenario) {
  await open(pathOf(battleLink(scenario, 0)));
  await page.getByRole("application", { name: /Side 0/ }).waitFor();
  await page.getByRole("tab", { name: "Battle" }).click();
  await button(page, "Make a level").click();
}

async function handOut(page) {
  await button(page, "Hand out").click();
  return unwrap(decodeLevelLink(await linkIn(page)));
}

browserTest("a drawn battle becomes a level that is tried, handed in and marked", async (t) => {
  const { page, open } = t;
  const robots = [{ team: 0, x: 2, y: 6, facing: "N", energy: 50, registers: [0, 0, 0] }];
  const scenario = {
    game: "autowar",
    programs: ["* Secret\nF"],
    size: 10,
    ticks: 20,
    seed: 7,
    robots,
  };
  await openMaker(page, open, scenario);
  await field(page, "Title").fill("To the flag");
  await field(page, "Condition 1").selectOption("reach");
  await verdict(page, "Tap the board to mark at least one cell for the goal.");
  const board = page.getByRole("dialog").getByRole("application", { name: /Side 0/ });
  const { width } = await board.boundingBox();
  await board.click({ position: { x: width * 0.25, y: width * 0.35 } });
  await verdict(page, "Your program: does not pass");
  await page.getByLabel("At any moment").check();
  await verdict(page, "Your program: passes");
  await setNumber(page, "Trials", 2);
  await page.getByText("Your program passes: 1 command, 3 ticks.").waitFor();
  await field(page, "A star for a quick program").check();
  await assertAccessible(page);
  await assertNoSidewaysScroll(page);

  await reload(page);
  await expectValue(field(page, "Title"), "To the flag");
  const level = await handOut(page);
  assert.deepEqual(level, {
    game: "autowar",
    title: "To the flag",
    task: "Bring the first robot to a flag. You have 20 ticks.",
    hints: [],
    start: "",
    quick: 3,
    opponents: [],
    options: { rules: 1, size: 10, ticks: 20, robots },
    trials: [{ seed: 7 }, { seed: 8 }],
    goal: [{ measure: "reach", cells: [[2, 3]] }],
    when: "ever",
  });
  const file = await downloaded(page, button(page, "As a file"));
  assert.equal(file.name, "To the flag.level.json");
  assert.deepEqual(unwrap(parseLevelFile(file.text)), level);
  await button(page, "QR code").click();
  await page.getByRole("img", { name: "QR code" }).waitFor();

  await page.getByRole("link", { name: "Try it" }).click();
  await button(page, "Hand in").click();
  await page.getByLabel("Your name").fill("Teacher");
  const own = await linkIn(page);
  await page.goBack();
  await page.getByRole("link", { name: "Mark answers" }).click();
  await page.getByText("2 trials").waitFor();
  await paste(page, `${own}\n${handIn("Pupil 1", "F", level)}`);
  await expectTotal(page, 1, 2);
}, PHONE);

browserTest("a solution goes out only on purpose, as the start or as an opponent", async (t) => {
  const { page, open } = t;
  const { solution } = FIXTURES.snakes;
  await openMaker(page, open, { game: "snakes", programs: [solution, ""], ticks: 200, seed: 1 });
  await verdict(page, "Your program: passes");
  await button(page, "Copy my program here").click();
  await verdict(page, "Starting text: passes");
  assert.ok(await button(page, "Hand out").isDisabled());
  await field(page, "Hand it out anyway").check();
  assert.equal((await handOut(page)).start, solution);

  await button(page, "Change the level").click();
  await button(page, "Start a new level").dblclick();
  await verdict(page, "Starting text: does not pass");
  await button(page, "Bring back an earlier one").click();
  await verdict(page, "Starting text: passes");
  await button(page, "Start a new level").click();
  await page.keyboard.press("Escape");

  await page.goto("about:blank");
  await openMaker(page, open, {
    game: "snakes",
    programs: [solution, solution, ""],
    ticks: 200,
    seed: 1,
  });
  await setNumber(page, "Must pass", 1);
  await page.getByText("An opponent is the same as your program").waitFor();
  assert.ok(await button(page, "Hand out").isDisabled());
  await setNumber(page, "Tick limit", 30_000);
  await page.getByText("The trials last 150000 ticks in all.").waitFor();
});

browserTest("calculator trials are typed, or filled in by the open program", async (t) => {
  const { page, open } = t;
  await open(
    `/en/mk61#${encodeLink({ kind: "program", game: "mk61", name: "S", text: "Fx² С/П" })}`,
  );
  await page.getByText("2 of 105 steps").waitFor();
  await button(page, "Make a level").click();
  await field(page, "Keys").fill("3");
  await button(page.getByRole("dialog"), "В/О С/П").click();
  await button(page, "Add a trial").dblclick();
  await field(page, "Keys").nth(1).fill("0,5 oops");
  const wanted = field(page, "X must be").nth(1);
  await wanted.fill("a quarter");
  await button(page, "Fill in X from my program").click();
  await page.getByText("“a quarter” is not a number").waitFor();
  await wanted.fill("0,250");
  await page.getByText(/Trial 2 cannot be played.*oops/).waitFor();
  await field(page, "Keys").nth(1).fill("0,5 В/О С/П");
  await verdict(page, "Your program: passes");
  await assertAccessible(page);
  const { trials, task, rules } = await handOut(page);
  assert.equal(rules, 2);
  assert.deepEqual(trials, [[{ keys: "3 В/О С/П", X: "9" }], [{ keys: "0,5 В/О С/П", X: "0.25" }]]);
  assert.equal(task, "For example, after `3 В/О С/П` there must be 9 in X.");
});

browserTest("the teacher's page opens the maker, which a plain visit does not load", async (t) => {
  const { page, open } = t;
  const scripts = [];
  page.on("request", (request) => scripts.push(request.url()));
  await open("/en/snakes");
  await open("/en/homework");
  const lazy = () => scripts.filter((url) => /level_maker|campaign_levels/.test(url));
  assert.deepEqual(lazy(), []);
  await page.getByRole("navigation", { name: "Make a level" }).getByText("Snakes").click();
  await field(page, "Title").waitFor();
  assert.equal(lazy().length, 1);
  await page.keyboard.press("Escape");
  await reload(page);
  await page.getByRole("application", { name: /Chaser/ }).click();
  assert.equal(await page.getByRole("dialog").count(), 0);
});
