import assert from "node:assert/strict";
import { CHASER, NIBBLER } from "../../../engine/contest/support.ts";
import { browserTest, eventually, PHONE } from "../../../support/browser.ts";
import {
  chooseFiles,
  downloadedBackup,
  file,
  journalIsEmpty,
  pickAction,
} from "../../library/browser/support.ts";
import { button } from "../../workshop/browser/support.ts";
import { assertTidy, linkTo, replaceWithPasted, setNumber } from "./support.ts";

const shows = (page, text) => page.getByText(text).first().waitFor();

browserTest(
  "a double click plays a match, and the one before can be brought back",
  async (test) => {
    const { page, open } = test;
    await open("/en/snakes/match");
    await setNumber(page, "Rounds", 7);
    await button(page, "Play the match").click();
    await shows(page, /^7 rounds\./);
    await setNumber(page, "Rounds", 200);
    await button(page, "Play the match").dblclick();
    await shows(page, /^200 rounds\./);
    await button(page, "Bring back a result").waitFor();
    await journalIsEmpty(page);
    await open("/en/snakes/match");
    await button(page, "Bring back a result").click();
    await shows(page, /^7 rounds\./);
    await button(page, "Bring back a result").click();
    await shows(page, /^200 rounds\./);
  },
);

browserTest("Play leads to a refused number, even in a closed section", async ({ page, open }) => {
  await open("/en/snakes/match");
  await page.getByText("Field, ticks and seed").click();
  await setNumber(page, "Tick limit", 0);
  await page.getByText("Field, ticks and seed").click();
  await button(page, "Play the match").click();
  await page.getByLabel("Tick limit").and(page.locator(":focus")).waitFor();
  await setNumber(page, "Tick limit", 10);
  await page.getByLabel("Rounds", { exact: true }).fill("many");
  await button(page, "Play the match").press("Enter");
  await page.getByLabel("Rounds", { exact: true }).and(page.locator(":focus")).waitFor();
  assert.equal(
    await page.locator(".contest-results[data-running=false] .contest-empty").count(),
    1,
  );
});

browserTest(
  "a damaged link pasted again joins the rest, and the old list comes back",
  async (t) => {
    const { page, open } = t;
    const [ant, bee] = [linkTo("snakes", "Ant", NIBBLER), linkTo("snakes", "Bee", CHASER)];
    await open("/en/snakes/tournament");
    await button(page, "All built-in bots").click();
    await shows(page, /^Entrants: [1-9]/);
    const before = await page.getByText(/^Entrants: /).textContent();
    await button(page, "Add from a chat or files").click();
    await page.getByLabel("Instead of the present entrants").check();
    await page.getByLabel("Paste a chat").fill(`${ant}\n> ${ant}\n${bee.slice(0, -9)}`);
    await button(page, "Add the bots").click();
    await shows(page, "Link 3:");
    await page.getByLabel("Paste a chat").fill(bee);
    await button(page, "Add the bots").click();
    await shows(page, "Entrants: 2");
    await open("/en/snakes/tournament");
    await button(page, "Bring back a tournament").tap();
    await shows(page, before);
    await assertTidy(page);
  },
  PHONE,
);

browserTest("a binned entrant is marked", async ({ page, open }) => {
  await open("/en/library");
  await chooseFiles(page, file("Ant.snake", NIBBLER));
  await open("/en/snakes/tournament");
  await button(page, "Add from a chat or files").click();
  await button(page, "All in my library").click();
  await page.locator(".roster-bot", { hasText: "Ant" }).waitFor();
  await open("/en/library");
  await pickAction(page, "Ant", "Delete");
  await open("/en/snakes/tournament");
  await page.locator(".roster-bot", { hasText: /Ant.*in the bin/ }).waitFor();
  await assertTidy(page);
}, PHONE);

async function trainAndPause(page, generations) {
  await setNumber(page, "Generations", generations);
  await button(page, "Start training").dblclick();
  await shows(page, new RegExp(`Generation [1-9]\\d* of ${generations}`));
  await button(page, "Pause").first().click();
  await page.getByRole("heading", { name: "Paused" }).waitFor();
}

browserTest("each tab keeps its training, and a backup carries both", async (test) => {
  const { page, context, open } = test;
  const second = await context.newPage();
  await open("/en/snakes/trainer", second);
  await open("/en/snakes/trainer");
  await replaceWithPasted(page, 0, NIBBLER);
  await button(page, "Remove all").click();
  await trainAndPause(page, 111);
  await trainAndPause(second, 222);
  await open("/en/snakes/trainer");
  await shows(page, "of 111");
  await second.close();
  await button(page, "Bring back a training").click();
  await shows(page, "of 222");
  await open("/en/library");
  const backup = JSON.stringify(await downloadedBackup(page));

  const elsewhere = await context.browser().newPage({ serviceWorkers: "block" });
  await open("/en/library", elsewhere);
  await chooseFiles(elsewhere, file("backup.json", backup));
  await open("/en/snakes/trainer", elsewhere);
  await button(elsewhere, "Bring back a training").click();
  const offered = elsewhere.getByRole("dialog").getByText(/Generation/);
  await eventually(async () => assert.equal(await offered.count(), 2));
  await elsewhere.getByText("of 111").click();
  await button(elsewhere, "Resume").waitFor();
  await elsewhere.close();
});
