import assert from "node:assert/strict";
import { printTournamentFile } from "../../../../engine/contest/tournament/files.ts";
import { drawGroups } from "../../../../engine/contest/tournament/plan.ts";
import { assertNoSidewaysScroll, browserTest, PHONE } from "../../../support/browser.ts";
import { file } from "../../library/browser/support.ts";
import { button } from "../../workshop/browser/support.ts";
import { assertTidy } from "./support.ts";

/** The first bot wins every round, so it has 100.0%. */
function fileOf(count) {
  const entrants = Array.from({ length: count }, (_, at) => ({
    name: `Bot ${at} with a very long name indeed`,
    text: `X=${at}`,
  }));
  const plan = { conditions: { game: "autowar", seed: 0 }, entrants, groupSize: 2, rounds: 1 };
  const matches = drawGroups(count, 2, 0)
    .map((group) => ({ group, results: [[0, 1, 0]], rounds: [0] }));
  return file("cup.json", printTournamentFile(plan, undefined, matches));
}

async function openFile(page, count) {
  await page.locator(".contest-settings fieldset > .button").first().click();
  await page.locator("input[type=file]").setInputFiles(fileOf(count));
  await page.locator(".hill-standings").waitFor();
}

browserTest("256 bots are shown a page at a time, and each tab keeps its own", async (test) => {
  const { page, context, open } = test;
  const leads = (tab, bot) =>
    tab.locator(".contest-headline", { hasText: `Bot ${bot} ` }).waitFor();
  await open("/en/autowar/tournament");
  await openFile(page, 256);
  await page.locator(".tournament-details summary").click();
  await page.getByText("Columns 1–16 of 256").waitFor();
  assert.ok(await page.locator("main *").count() < 2500);
  await page.locator(".hill-pager").filter({ hasText: "Places" }).first()
    .getByLabel("Previous page").click();
  assert.equal(await page.locator(".hill-standings td").first().textContent(), "225");
  await page.locator(".tournament-details summary").click();

  await page.locator(".roster li > button:nth-child(2)").first().click();
  await page.reload();
  await leads(page, 1);

  const second = await context.newPage();
  await open("/en/autowar/tournament", second);
  await leads(second, 1);
  await button(second, "Remove all").click();
  await second.getByText("Entrants: 0").waitFor();
  await page.reload();
  await leads(page, 1);
  await button(page, "Verify").waitFor();
  await assertTidy(page);
}, PHONE);

browserTest("no table of standings wraps a figure or scrolls sideways", async ({ page, open }) => {
  await open("/ru/autowar/tournament");
  await openFile(page, 12);
  await page.locator(".tournament-details summary").click();
  await page.locator(".tournament-standings").waitFor();
  for (const [width, fontSize] of [[360, "100%"], [360, "130%"], [600, "100%"], [1280, "100%"]]) {
    await page.setViewportSize({ width, height: 640 });
    const faults = await page.evaluate((fontSize) => {
      document.documentElement.style.fontSize = fontSize;
      const tables = [...document.querySelectorAll(".hill-standings, .tournament-standings")];
      const figures = [...document.querySelectorAll(".hill-share, .tournament-share")];
      const isBroken = (figure) => {
        const range = new Range();
        range.selectNode([...figure.childNodes].find(({ data }) => data));
        const [line, ...others] = range.getClientRects();
        return others.length > 0 || line.right > figure.getBoundingClientRect().right + 1;
      };
      return [
        ...tables.filter((table) => table.offsetWidth > table.parentElement.clientWidth),
        ...figures.filter(isBroken),
      ].map(({ className }) => className);
    }, fontSize);
    assert.deepEqual(faults, [], `${width} px, ${fontSize}`);
    await assertNoSidewaysScroll(page);
  }
}, PHONE);
