import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { hillIn, HILLS } from "../../../../content/hills/catalog.ts";
import { unwrap } from "../../../../engine/diagnostic.ts";
import { decodeLink } from "../../../../engine/links/mod.ts";
import { roundSeed } from "../../../../engine/random.ts";
import { BITER } from "../../../engine/contest/support.ts";
import { awake, browserTest, eventually, PHONE } from "../../../support/browser.ts";
import {
  chooseFiles,
  downloadedBackup,
  file,
  journalIsEmpty,
  plantRecords,
} from "../../library/browser/support.ts";
import { button, pathOf } from "../../workshop/browser/support.ts";
import { assertTidy, MARKUP, setNumber } from "./support.ts";

const fixture = (name) =>
  readFileSync(new URL(`../../../engine/contest/fixtures/${name}`, import.meta.url), "utf8");
const FILE = fixture("hill_v1.json");
const HASH = new URL(fixture("hill_v1_link.txt")).hash;
const TABLE = JSON.parse(FILE).report.standings.map(({ name }) => name);

const shows = (page, text) => page.getByText(text).first().waitFor();
const assertTable = (page, names) =>
  eventually(async () =>
    assert.deepEqual(await page.locator(".hill-standings .hill-name").allTextContents(), names)
  );

async function paste(page, text) {
  await button(page, "Add from a chat or files").click();
  await page.getByLabel("Paste a chat").fill(text);
  await button(page, "Add the bots").click();
}

browserTest("a link opens without playing, and any of its rounds can be watched", async (test) => {
  const { page, open } = test;
  await open(`/en/autowar/tournament${HASH}`);
  await assertTable(page, TABLE);
  assert.deepEqual([page.workers().length, new URL(page.url()).hash], [0, ""]);
  for (const text of ["unverified", "Ученик 2", "Same program as Copy"]) await shows(page, text);
  await assertTidy(page);

  await page.locator(".hill-standings button", { hasText: "Sower" }).tap();
  await page.getByRole("button", { name: "Against Walker" }).tap();
  await assertTidy(page);
  const opening = page.waitForEvent("framenavigated", (frame) => frame.url().includes("#pg1"));
  await page.locator(".match-rounds button").nth(3).tap();
  const { names, scenario } = unwrap(decodeLink((await opening).url()));
  assert.deepEqual([names, scenario.seed], [["Walker", "Sower"], roundSeed(7, 3)]);
  await awake(page);
  await page.goBack();
  await page.locator(".match-rounds").waitFor();
}, PHONE);

browserTest("an author's newer bot climbs, is renamed, and gives way again", async (test) => {
  const { page, open } = test;
  await open(`/en/autowar/tournament${HASH}`);
  const bot = { kind: "program", game: "autowar", name: "Second try", author: "pupil 1" };
  await paste(page, pathOf({ ...bot, text: `W\n${BITER}` }));
  await shows(page, "1 other by the same author was replaced");
  await shows(page, "Left to play: 3 matches, 18 rounds.");
  await button(page, "Play the new matches").dblclick();
  await shows(page, "Every match is played");
  const row = page.locator(".hill-standings tr", { hasText: "Second try" });
  await row.getByRole("img", { name: /^up \d/ }).waitFor();

  await page.locator(".roster-bot", { hasText: "Second try" }).click();
  await page.getByLabel("Bot's name").fill(MARKUP);
  await page.keyboard.press("Enter");
  await page.getByLabel("Tournament's name").fill("Spring");
  await page.locator(".tournament-title", { hasText: "Spring" }).waitFor();
  await page.reload();
  await page.locator(".hill-standings tr", { hasText: MARKUP }).getByRole("img").waitFor();
  await assertTidy(page);

  await button(page, "Bring back a bot").click();
  await page.getByRole("dialog").getByText("Walker").click();
  await page.locator(".roster-bot").first().getByText("Walker").waitFor();
  await shows(page, "Entrants: 5");
}, { colorScheme: "dark" });

browserTest("Verify names a forged match and keeps the true table", async ({ page, open }) => {
  const forged = JSON.parse(FILE);
  forged.matches.find(({ group }) => group.join() === "0,1").results.fill([0, 1, 0]);
  await open("/en/autowar/tournament");
  await paste(page, JSON.stringify(forged));
  await shows(page, "unverified");
  await button(page, "Verify").dblclick();
  await shows(page, "1 match came out differently");
  await shows(page, "Walker – Кусака:");
  await assertTidy(page);
  await page.reload();
  await assertTable(page, TABLE);
  assert.equal(await page.getByText("unverified").count(), 0);
}, PHONE);

browserTest(
  "a built-in hill and a link leave the present hill, and backups have both",
  async (t) => {
    const { page, context, open } = t;
    const hill = HILLS.find(({ conditions }) => conditions.game === "autowar");
    const builtIn = hillIn(hill, "en").plan.entrants.map(({ name }) => name);
    await open("/en/autowar/tournament#hill=nowhere");
    await shows(page, "no built-in hill called “nowhere”");
    await shows(page, "Entrants: 0");
    await open(`/en/autowar/tournament#hill=${hill.id}`);
    await assertTable(page, builtIn);
    assert.equal(await page.getByText("unverified").count(), 0);
    await open(`/en/autowar/tournament${HASH.slice(0, -20)}`);
    await shows(page, "This link cannot be opened");
    await open(`/en/autowar/tournament${HASH}`);
    await assertTable(page, TABLE);
    await journalIsEmpty(page);
    await open("/en/library");
    const backup = JSON.stringify(await downloadedBackup(page));

    const elsewhere = await context.browser().newPage({ serviceWorkers: "block" });
    await open("/en/library", elsewhere);
    await chooseFiles(elsewhere, file("backup.json", backup));
    await open("/en/autowar/tournament", elsewhere);
    await assertTable(elsewhere, TABLE);
    await button(elsewhere, "Bring back a tournament").click();
    await assertTable(elsewhere, builtIn);
    await button(elsewhere, "Bring back a tournament").click();
    await assertTable(elsewhere, TABLE);
    await elsewhere.close();
  },
);

browserTest(
  "a hill goes on to its page from wherever it is opened",
  async ({ page, open, origin }) => {
    for (const path of ["/en", "/en/snakes", "/en/mk61", "/en/snakes/tournament"]) {
      await page.goto(origin + path + HASH);
      await assertTable(page, TABLE);
    }
    await button(page, "Share").click();
    const shared = await page.getByLabel("Link", { exact: true }).inputValue();
    await open("/en/library");
    await button(page, "Open a link").click();
    await page.getByRole("dialog").getByRole("textbox").fill(shared);
    await button(page, "Open").click();
    await assertTable(page, TABLE);
    await open("/en/library");
    await chooseFiles(page, file("cup.json", FILE));
    await page.getByRole("link", { name: "Open the tournament" }).click();
    await assertTable(page, TABLE);
  },
);

browserTest("a reload half way keeps the rounds that were played", async ({ page, open }) => {
  await open(`/en/autowar/tournament${HASH}`);
  await assertTable(page, TABLE);
  await setNumber(page, "Rounds in each match", 150_000);
  await shows(page, "6 matches, 899,964 rounds");
  await button(page, "Play the new matches").click();
  await page.getByRole("heading", { name: "Playing…" }).waitFor();
  await page.reload();
  await page.getByRole("heading", { name: "Ahead so far" }).waitFor();
  const played = await page.getByText(/^Played /).textContent();
  assert.ok(Number(played.split(" ")[1].replace(",", "")) > 36, played);
});

browserTest("a setup and results from before hills were kept open whole", async (test) => {
  const { page, open } = test;
  const { plan: { name: _, entrants: signed, ...settings }, report } = JSON.parse(FILE);
  const entrants = signed.map(({ name, text }) => ({ name, text }));
  const seats = entrants.map((bot) => ({ from: "outside", ...bot }));
  const record = (value) => ({ version: 1, stamp: 1, value });
  await open("/en/library");
  await plantRecords(page, {
    "settings/autowar/tournament/setup": record({ ...settings, seats }),
    "state/autowar/tournament/result": record({ plan: { ...settings, entrants }, report }),
  });
  await open("/en/autowar/tournament");
  await assertTable(page, TABLE);
  assert.equal(await page.getByText("have changed since").count(), 0);
  await setNumber(page, "Rounds in each match", 1);
  await button(page, "Play the tournament").click();
  await shows(page, /^6 rounds\./);
  await page.reload();
  await shows(page, /^6 rounds\./);
  assert.equal(await button(page, "Bring back a tournament").count(), 0);
  await button(page, "Bring back a result").click();
  await shows(page, /^36 rounds\./);
  await page.locator(".hill-standings button").first().click();
  await shows(page, "saved without its battles");
});
