import assert from "node:assert/strict";
import { unwrap } from "../../../../engine/diagnostic.ts";
import { decodeLink } from "../../../../engine/links/mod.ts";
import { CHASER, NIBBLER } from "../../../engine/contest/support.ts";
import { awake, browserTest, eventually, PHONE } from "../../../support/browser.ts";
import { downloaded, file } from "../../library/browser/support.ts";
import { button } from "../../workshop/browser/support.ts";
import { assertTidy, linkTo, MARKUP, setNumber } from "./support.ts";

async function play(page) {
  await button(page, "Play the tournament").click();
  await page.getByRole("heading", { name: "First place" }).waitFor();
}

const exported = async (page, name) =>
  (await downloaded(page, () => page.getByRole("button", { name }).click())).text;

browserTest("a chat of thirty links becomes a tournament that its JSON repeats", async (test) => {
  const { page, open } = test;
  const names = [MARKUP, "=1+1", ...Array(28).fill("Mine")];
  const textOf = (at) => (at % 2 ? NIBBLER : CHASER) + "\n".repeat(at);
  const chat = names.map((name, at) => `try ${linkTo("snakes", name, textOf(at))}!`);
  await open("/en/snakes/tournament");
  await button(page, "Add from a chat or files").click();
  await page.getByLabel("Instead of the present entrants").check();
  await page.getByLabel("Paste a chat").fill([...chat, linkTo("autowar", "Robot", "F")].join("\n"));
  await button(page, "Add the bots").click();
  await page.getByText("Link 31:").waitFor();
  await assertTidy(page);
  await page.keyboard.press("Escape");
  await setNumber(page, "Rounds in each match", 1);
  await play(page);

  const listed = await page.locator(".hill-standings .hill-name").allTextContents();
  assert.equal(new Set(listed).size, 30);
  assert.ok(listed.includes(MARKUP) && listed.includes("Mine (28)"));
  await assertTidy(page);
  assert.match(await exported(page, "CSV"), /^\d+,"'=1\+1",/m);

  const json = await exported(page, "JSON");
  await button(page, "Remove all").click();
  await setNumber(page, "Rounds in each match", 2);
  await button(page, "Add from a chat or files").click();
  await page.locator("input[type=file]").setInputFiles(file("cup.json", json));
  await page.getByText("Entrants: 30").waitFor();
  await button(page, "Verify").click();
  await page.getByText("Verified: 435 rounds").waitFor();
  assert.deepEqual(JSON.parse(await exported(page, "JSON")), JSON.parse(json));
}, PHONE);

browserTest("a link pasted on the page enters, the cap holds, and a duel opens", async (test) => {
  const { page, open } = test;
  await open("/en/snakes/tournament");
  await button(page, "Use my workshop bot").click();
  await button(page, "All built-in bots").click();
  await setNumber(page, "Rounds in each match", 3);
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, linkTo("snakes", "Heavy", NIBBLER.repeat(9)));
  await page.getByText("1 bot added").first().waitFor();
  await page.getByLabel("Limit the cards").check();
  await setNumber(page, "Most cards", 8);
  await play(page);
  await page.getByText("Heavy is left out. Its size is 9, and the limit is 8.").waitFor();
  await assertTidy(page);

  const own = await page.locator(".hill-standings [aria-current] .hill-name").textContent();
  assert.equal(await page.getByRole("combobox", { name: "Watch" }).count(), 0);
  await page.getByText("Ratings, head to head and cycles").click();
  await page.getByRole("heading", { name: "Cycles" }).waitFor();
  await assertTidy(page);
  await page.getByRole("combobox", { name: "Watch" }).selectOption("Nibbler");
  await page.getByRole("combobox", { name: "Against" }).selectOption("Drifter");
  const opening = page.waitForEvent("framenavigated");
  await button(page, "Open the battle").click();
  assert.deepEqual(unwrap(decodeLink((await opening).url())).names, ["Drifter", "Nibbler"]);
  await awake(page);
  await page.goBack();
  await page.getByRole("heading", { name: "First place" }).waitFor();
  assert.equal(await page.locator(".roster-name").first().textContent(), own);
}, { colorScheme: "dark" });

browserTest("a finished tournament's workers are freed", async ({ page, open }) => {
  await page.addInitScript(() => {
    globalThis.workers = [];
    globalThis.Worker = class extends Worker {
      terminate() {
        workers.push(new WeakRef(this));
        super.terminate();
      }
    };
  });
  await open("/en/snakes/tournament");
  await button(page, "All built-in bots").click();
  await setNumber(page, "Rounds in each match", 3);
  await play(page);
  await eventually(async () => {
    await page.requestGC();
    const kept = await page.evaluate(() => workers.map((worker) => Boolean(worker.deref())));
    assert.deepEqual(new Set(kept), new Set([false]));
  });
});
