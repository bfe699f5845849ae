import assert from "node:assert/strict";
import { assertAccessible, browserTest, PHONE } from "../../../support/browser.ts";
import { button } from "../../workshop/browser/support.ts";
import { downloadedBackup, file, plantRecords } from "./support.ts";

const programs = Array.from({ length: 5000 }, (_, at) => ({
  id: `bot${at}`,
  game: "autowar",
  name: `Bot ${at}`,
  text: `X=${at}`,
  editedAt: at,
  deleted: at % 10 === 0,
}));

browserTest(
  "a long restore shows its progress, and what it added outlives a stop",
  async (test) => {
    const { page, open } = test;
    await open("/en/library");
    const backup = JSON.stringify({ format: "poligon-backup", version: 1, madeAt: "", programs });
    await page.locator("#backup input[type=file]").setInputFiles(file("backup.json", backup));
    await page.waitForFunction(() => {
      if (!(document.querySelector("dialog progress")?.value > 0)) return false;
      document.querySelector(".dialog-body button").click();
      return true;
    });
    await page.getByText("Stopped.").waitFor();
    const [added] = /\d[\d,]*/.exec(await page.getByText(/^Added/).textContent());
    await assertAccessible(page);
    await page.reload();
    const kept = (await downloadedBackup(page)).programs;
    assert.ok(kept.length < 5000);
    assert.equal(kept.filter(({ deleted }) => !deleted).length.toLocaleString("en"), added);
    assert.ok(kept.every(({ text, revisions }) => revisions[0].text === text));
  },
  PHONE,
);

browserTest("the library and the picker draw fifty of thousands, and find any", async (test) => {
  const { page, open } = test;
  await open("/en/library");
  await page.getByText("Nothing here yet").waitFor();
  const records = programs.map((
    value,
  ) => [`programs/${value.id}`, { version: 1, stamp: 1, value }]);
  await plantRecords(page, Object.fromEntries(records));
  await open("/en/library");
  await page.getByText("Bin (500)").waitFor();
  assert.equal(await page.locator(".program-row").count(), 50 + 50);

  await open("/en/autowar/match");
  await page.locator(".roster-bot").first().click();
  await page.getByRole("tab", { name: "Your library" }).click();
  const choices = page.locator(".choice-list strong");
  await button(page, "Show more").click();
  assert.equal(await choices.count(), 100);
  await page.getByRole("searchbox").fill("bot");
  assert.equal(await choices.count(), 50);
  await page.getByRole("searchbox").fill("x=1234");
  assert.deepEqual(await choices.allTextContents(), ["Bot 1234"]);
}, PHONE);
