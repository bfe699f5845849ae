import assert from "node:assert/strict";
import { HILLS } from "../../../../content/hills/catalog.ts";
import { decodeLink, unwrap } from "../../../../engine/mod.ts";
import { ladderOutline, laddersOf } from "../../../../features/ladder/outline.ts";
import { awake, browserTest, eventually, PHONE } from "../../../support/browser.ts";
import { assertTidy } from "../../contests/browser/support.ts";
import { chooseFiles, file } from "../../library/browser/support.ts";
import { button } from "../../workshop/browser/support.ts";

const [OPEN] = laddersOf("autowar", "en");
const [DUEL] = laddersOf("snakes", "en");
const textOf = ({ rungs }, id) => rungs.find((rung) => rung.id === id).text;
const link = (page, name) => page.getByRole("link", { name });
const heading = (page, name) => page.getByRole("heading", { name, level: 1 });
const verdict = (page, text) => page.locator(".level-verdict").getByText(text).waitFor();
const beaten = (page) => page.locator(".ladder-rung[data-state=beaten] strong").allInnerTexts();

async function climbWith(page, text) {
  await page.getByTitle("Climb with another bot").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("tab").last().click();
  await dialog.getByRole("textbox").fill(text);
  await dialog.locator(".button.primary").click();
  await dialog.waitFor({ state: "detached" });
}

/** Hands a page's island other props than it was built with. */
function serveWithProps(page, path, props) {
  const escaped = JSON.stringify({ site: { lang: "en", basePath: "" }, ...props })
    .replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  return page.route(`**${path}`, async (route) => {
    const response = await route.fetch();
    const html = await response.text();
    const body = html.replace(/data-props=".*?"/, () => `data-props="${escaped}"`);
    await route.fulfill({ response, body });
  });
}

browserTest("an edited bot wins a rung, and goes on to the next", async ({ page, open }) => {
  const [first, second] = OPEN.rungs;
  await open("/en/autowar/ladder");
  await assertTidy(page);
  await link(page, `Fight ${first.name}`).click();
  await page.getByText("This bot is ours.").waitFor();
  await button(page, "Run").click();
  await verdict(page, "But this is only a copy of “Biter”.");

  const editor = page.locator(".cm-content");
  await editor.press("Control+End");
  await editor.pressSequentially("\n* my note\n");
  await button(page, "Run").click();
  await verdict(page, "But this is only a copy of “Biter”.");
  await editor.pressSequentially("L ");
  await button(page, "Run").dblclick();
  await verdict(page, /You won! You took [\d.]+% of the points/);
  await link(page.getByRole("dialog", { name: "You won!" }), second.name).click();
  await heading(page, `2. ${second.name}`).waitFor();
  await page.reload();
  await editor.getByText("my note").waitFor();
  await assertTidy(page);

  await page.goBack();
  await heading(page, `1. ${first.name}`).waitFor();
  await page.evaluate(() => history.back());
  await link(page, `Fight ${second.name}`).waitFor();
  assert.deepEqual(await beaten(page), [first.name]);
  await open("/en/autowar");
  await editor.getByText("my note").waitFor();
}, { backForwardCache: true });

browserTest("Back to the hill shows the bot that a rung chose", async ({ page, open }) => {
  await open("/en/autowar/ladder");
  await page.locator(".ladder-rung").last().click();
  await climbWith(page, "F ".repeat(101));
  await page.getByText("Your bot is too large for this hill.").waitFor();
  await button(page, "Run").click();
  await verdict(page, "Your bot has 101 commands, and the limit is 100.");
  await page.evaluate(() => history.back());
  await page.getByText("Its size is 101, and the limit is 100.").waitFor();
  assert.ok(await button(page, "Where would my bot stand?").isDisabled());
});

browserTest("a near copy of the champion does not finish the hill", async ({ page, open }) => {
  const { id, text } = DUEL.rungs.at(-1);
  await open(`/en/play/snakes/climb#duel/${id}`);
  await climbWith(page, text.replace(/^\. (?![^]*^\. )/m, "_ "));
  await button(page, "Run").tap();
  await verdict(page, /of the points\. (Your lead is too small|That is not enough yet)/);
  await assertTidy(page);
}, { ...PHONE, colorScheme: "dark" });

browserTest("the top rung offers the winner as a challenge", async ({ page, open }) => {
  const rungs = DUEL.rungs.slice(0, 1);
  await serveWithProps(page, "/en/play/snakes/climb", { ladders: [{ ...DUEL, rungs }] });
  await open(`/en/play/snakes/climb#duel/${rungs[0].id}`);
  await climbWith(page, textOf(DUEL, "opener"));
  await button(page, "Run").tap();
  await button(page, "Challenge a friend").tap();
  const url = await page.getByRole("dialog").locator("[readonly]").inputValue();
  assert.equal(unwrap(decodeLink(url)).text.trim(), textOf(DUEL, "opener").trim());
  await assertTidy(page);
}, PHONE);

browserTest("progress from the old ladder carries over, up to a challenge", async (test) => {
  const { page, open, context } = test;
  async function restore(ids) {
    const backup = {
      format: "poligon-backup",
      version: 1,
      madeAt: "2026-10-01T12:00:00.000Z",
      programs: [],
      settings: { "snakes/ladder/bot": { from: "draft" }, "snakes/ladder/cap": null },
      progress: { "snakes/ladder/beaten": ids },
    };
    const tab = await context.newPage();
    await open("/en/library", tab);
    await chooseFiles(tab, file("backup.json", JSON.stringify(backup)));
    await page.getByText(`${ids.length} of ${DUEL.rungs.length} beaten`).waitFor();
  }
  const ids = DUEL.rungs.map(({ id }) => id);
  await open("/en/snakes/ladder");
  await restore(ids.slice(0, 2));
  assert.deepEqual(await beaten(page), DUEL.rungs.slice(0, 2).map(({ name }) => name));
  await link(page, `Fight ${DUEL.rungs[2].name}`).waitFor();

  await restore(ids);
  await button(page, "Challenge a friend").click();
  const url = await page.getByRole("dialog").locator("[readonly]").inputValue();
  assert.match(url, /\/en\/play\/snakes\/challenge#/);
  assert.equal(unwrap(decodeLink(url)).text, textOf(DUEL, "chaser"));
});

browserTest("a bot is placed on the hill, which wins no rung", async ({ page, open }) => {
  await open("/en/snakes/ladder");
  assert.equal(await button(page, "Submit to this hill").count(), 0);
  await climbWith(page, textOf(DUEL, DUEL.rungs.at(-1).id));
  await button(page, "Where would my bot stand?").dblclick();
  const rank = page.getByText(new RegExp(`^Place [12] of ${DUEL.rungs.length + 1}$`));
  await rank.waitFor();
  await page.reload();
  await rank.waitFor();
  const shares = await page.locator(".ladder-rung .badge").allInnerTexts();
  const [lowest, top] = [shares[0], shares.at(-1)].map((text) => Number(text.match(/\d+/)));
  assert.ok(lowest > 70 && Math.abs(top - 50) < 5, shares.join());
  assert.deepEqual(await beaten(page), []);
  await assertTidy(page);
  await climbWith(page, textOf(DUEL, "nibbler"));
  await rank.waitFor({ state: "detached" });
}, { colorScheme: "dark" });

browserTest("the hills lead to each other, and unfold their tables", async ({ page, open }) => {
  for (const game of ["autowar", "snakes"]) {
    await open(`/ru/${game}/ladder`);
    for (const { id, name, bots } of HILLS.filter(({ id }) => id.startsWith(game)).reverse()) {
      await link(page.locator(".ladder-hills"), name.ru).tap();
      await page.getByRole("heading", { name: name.ru }).waitFor();
      await awake(page);
      await page.locator("summary").tap();
      await eventually(async () =>
        assert.equal(await page.locator(".hill-standings tbody tr").count(), bots.length)
      );
      const href = await link(page, "Начать турнир").getAttribute("href");
      assert.equal(href, `/ru/${game}/tournament#hill=${id}`);
    }
    await assertTidy(page);
  }
  await page.reload();
  await page.locator(".hill-standings").waitFor();
}, PHONE);

browserTest("an unknown rung leads to the hills, and an anchor keeps the rung", async (test) => {
  const { page, open } = test;
  await open("/en/play/autowar/climb#open/%E0nobody");
  await page.getByText("There is no such rung.").waitFor();
  await link(page, OPEN.name).click();
  await link(page, /^Fight/).click();
  await heading(page, /^1\. /).waitFor();
  const address = page.url();
  await link(page, "Skip to the content").press("Enter");
  await eventually(async () => assert.equal(await page.evaluate(() => location.href), address));
  await heading(page, /^1\. /).waitFor();
});

browserTest("with a repository, a bot is offered as a new file", async ({ page, open }) => {
  // The tests' build has no repository, so the page gets the props of one that has.
  const outline = ladderOutline("autowar", undefined, "en", "club/poligon");
  await serveWithProps(page, "/en/autowar/ladder", { outline });
  async function submitted() {
    await button(page, "Submit to this hill").click();
    await page.getByLabel("The bot's name").fill("Red Ant");
    await page.getByLabel("Your name").fill("Pupil 1");
    assert.equal(await link(page, "Go on to GitHub").count(), 0);
    await page.getByLabel("Its idea").fill("Walks.");
    await assertTidy(page);
    return new URL(await link(page, "Go on to GitHub").getAttribute("href")).searchParams;
  }
  await open("/en/autowar/ladder");
  await climbWith(page, "F L");
  const query = await submitted();
  assert.equal(query.get("filename"), "content/hills/autowar/open/red-ant.aw");
  assert.equal(query.get("value"), "* name: Red Ant\n* author: Pupil 1\n* about: Walks.\nF L\n");

  await page.keyboard.press("Escape");
  await climbWith(page, `F\n${"* A long comment.\n".repeat(400)}`);
  assert.equal((await submitted()).get("value"), null);
  assert.match(await page.getByLabel("The file's text").inputValue(), /^\* name: Red Ant\n/);
}, PHONE);
