// The ways from a lost battle to its reason, and from a workshop to the manual.
import assert from "node:assert/strict";
import { SNAKE_BOTS } from "../../../../content/hills/snakes/built_ins.ts";
import { botIn } from "../../../../content/examples/example.ts";
import { NIBBLER } from "../../../engine/contest/support.ts";
import {
  assertAccessible,
  browserTest,
  DESKTOP,
  eventually,
  PHONE,
} from "../../../support/browser.ts";
import {
  expectRobot,
  expectText,
  HUNT,
  openBattle,
  openTab,
  panel,
} from "../../autowar/browser/support.ts";
import { battleLink, BITER, button, pathOf } from "./support.ts";

/** The hunt with its sides changed over: the visitor's sleeper, robot 1, is killed on tick 11. */
const HUNTED = {
  ...HUNT,
  programs: ["PAUSE", BITER],
  robots: HUNT.robots.map((robot) => ({ ...robot, team: 1 - robot.team })),
};

const openTabName = (page) => page.getByRole("tab", { selected: true });

browserTest("See why brings the first casualty into view on a phone", async (test) => {
  const { page } = test;
  await openBattle(test, HUNTED, { tick: 11 });
  await button(page, "See why").click();
  await expectRobot(page, 1);
  const notice = page.getByText(/Died on tick 11/);
  await eventually(async () => {
    const { y, height } = await notice.boundingBox();
    assert.ok(y >= 0 && y + height <= PHONE.viewport.height);
  });
  await page.locator("[role=tab]:focus").waitFor();
  await assertAccessible(page);
}, PHONE);

browserTest("See why opens the profile of an army that was only outgrown", async (test) => {
  const { page } = test;
  await openBattle(test, { ...HUNTED, ticks: 4 }, { tick: 4 });
  await button(page, "See why").click();
  await page.getByText("the opponent grew bigger").waitFor();
  await expectText(openTabName(page), "Profile");
});

browserTest(
  "a winner is offered no reason, but can visit a dead army's last robot",
  async (test) => {
    const { page } = test;
    await openBattle(test, HUNT, { tick: 11 });
    await button(page.locator(".outcome"), "Play again").waitFor();
    assert.equal(await button(page, "See why").count(), 0);
    await openTab(page, "Debugger");
    await button(panel(page), "Sleeper").click();
    await expectRobot(page, 1);
  },
);

browserTest("See why shows a snake bitten, then the move that trapped it", async (test) => {
  const { page, open } = test;
  const bots = ["chaser", "nibbler", "untangler", "drifter"]
    .map((id) => botIn(SNAKE_BOTS.find((bot) => bot.id === id), "en"))
    .with(1, { name: "Nibbler", text: NIBBLER });
  const scenario = { game: "snakes", seed: 1, ticks: 550, programs: bots.map(({ text }) => text) };
  await open(pathOf(battleLink(scenario, 550, bots.map(({ name }) => name))));
  await button(page, "See why").click();
  const story = page.locator(".move-report-story");
  await expectText(story, /Untangler bit Chaser\. It has nowhere to go/);
  await button(page, "To its last move").click();
  await expectText(story, /will (go|send it)/);
  await button(page, "This snake's next move").click();
  await expectText(story, /nowhere to go/);
});

for (const [screen, options] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  browserTest(`each workshop leads to its rules on a ${screen}`, async ({ page, open }) => {
    for (const [game, title] of [["autowar", "The field"], ["snakes", "The rules"]]) {
      await open(`/en/${game}`);
      if (options === PHONE) await page.getByRole("tab", { name: "Battle" }).click();
      await page.getByRole("link", { name: "Rules" }).click();
      await page.getByRole("heading", { name: title, level: 1 }).waitFor();
    }
  }, options);
}
