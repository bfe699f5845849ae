import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { browserTest, eventually } from "../../../support/browser.ts";
import { button, sizesOn } from "../../workshop/browser/support.ts";
import { chooseFiles } from "./support.ts";

const BACKUP = fileURLToPath(new URL("../fixtures/backup_v1_kept_contests.json", import.meta.url));

browserTest("a frozen backup's position, entrants and training come back", async (test) => {
  const { page, open } = test;
  await open("/en/library");
  await chooseFiles(page, BACKUP);

  await open("/en/autowar");
  await page.getByRole("tab", { name: "Battle" }).click();
  await button(page, "Bring back an earlier battle").click();
  await eventually(async () => assert.deepEqual(await sizesOn(page), [2, 1]));

  await open("/en/autowar/tournament");
  await page.getByText("Entrants: 3").first().waitFor();
  await button(page, "Bring back the entrants").click();
  await page.getByRole("dialog").getByText(/Ant, Bee/).click();
  await page.getByText("Entrants: 2").first().waitFor();

  await open("/en/autowar/trainer");
  await button(page, "Bring back the opponents").waitFor();
  await button(page, "Bring back a training").click();
  await page.getByText("of 111").first().waitFor();
  await button(page, "Resume").waitFor();
});
