import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import {
  assertAccessible,
  assertNoSidewaysScroll,
  browserTest,
  eventually,
  PHONE,
} from "../../../support/browser.ts";
import { chooseFiles, journalIsEmpty } from "../../library/browser/support.ts";
import { cell } from "../../snakes/browser/support.ts";
import { button } from "../../workshop/browser/support.ts";

const START = "/en/manual/guide/getting-started";
const BRING_BACK = "Bring back my attempt";

/** Its attempt at the first exercise ends in "* present", and a replaced one in "* earlier". */
const BACKUP = fileURLToPath(
  new URL("../../library/fixtures/backup_v1_replaced_work.json", import.meta.url),
);

const exerciseOn = (page) => page.locator(".exercise").first();
const shown = (page, text) => exerciseOn(page).locator(".example-program").getByText(text).first();

async function type(page, text) {
  const editor = exerciseOn(page).locator(".code-editor-text");
  if (await editor.count() === 0) await button(exerciseOn(page), "Edit").click();
  await editor.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.insertText(text);
}

async function reset(page, text) {
  await button(exerciseOn(page), "Reset").dblclick();
  await shown(page, text).waitFor({ state: "detached" });
}

async function assertOffered(page, labels) {
  await button(page, BRING_BACK).click();
  const offered = page.getByRole("dialog").locator("li strong");
  await eventually(async () => assert.deepEqual(await offered.allTextContents(), labels));
}

const GAMES = {
  AutoWar: [START, "* mine", (page) => type(page, "* mine")],
  "the calculator": ["/en/manual/mk61/programs", "; mine", (page) => type(page, "; mine")],
  "Snake Battle": ["/en/manual/snakes/first-snake", "an enemy tail just behind", async (page) => {
    await button(exerciseOn(page), "Edit").click();
    await cell(exerciseOn(page), 3, 4).click();
  }],
};

for (const [game, [path, mark, attempt]] of Object.entries(GAMES)) {
  browserTest(`in ${game}, an attempt outlasts Reset, the solution and a reload`, async (test) => {
    const { page, open } = test;
    const exercise = exerciseOn(page);
    const reloadAndBringBack = async () => {
      await open(path);
      await button(exercise, BRING_BACK).dblclick();
      await shown(page, mark).waitFor();
      assert.equal(await button(exercise, BRING_BACK).count(), 0);
    };
    await open(path);
    await attempt(page);
    await shown(page, mark).waitFor();
    await reset(page, mark);
    await reloadAndBringBack();

    await exercise.getByText("A solution").click();
    await button(exercise, "Try it").dblclick();
    await shown(page, mark).waitFor({ state: "detached" });
    await reloadAndBringBack();
  });
}

browserTest("two tabs add to one list of attempts, and take from it", async (test) => {
  const { page, context, open } = test;
  const other = await context.newPage();
  await open(START);
  await open(START, other);
  for (const [tab, text] of [[page, "* one"], [other, "* two"]]) {
    await tab.bringToFront();
    await type(tab, text);
    await reset(tab, text);
    await journalIsEmpty(tab);
  }
  await type(other, "* three");
  await page.bringToFront();
  await shown(page, "* three").waitFor();
  await assertOffered(page, ["* two", "* one"]);
  await assertNoSidewaysScroll(page);
  await assertAccessible(page);
  await page.getByRole("dialog").getByText("* one").click();
  await other.bringToFront();
  await shown(other, "* one").waitFor();
  await assertOffered(other, ["* three", "* two"]);
}, PHONE);

for (const isReset of [true, false]) {
  const name = isReset ? "takes the place that Reset left" : "is offered beside an attempt";
  browserTest(`a backup's attempt ${name}, once`, async ({ page, open }) => {
    await open(START);
    await type(page, "* mine");
    if (isReset) await reset(page, "* mine");
    for (let time = 0; time < 2; time++) {
      await open("/en/library");
      await chooseFiles(page, BACKUP);
    }
    await open(START);
    await shown(page, isReset ? "* present" : "* mine").waitFor();
    await assertOffered(page, [isReset ? "* mine" : "* present", "* earlier"]);
  });
}

browserTest("an exercise solved before there were levels counts on the map", async (test) => {
  const { page, open } = test;
  const backup = JSON.parse(readFileSync(BACKUP, "utf8"));
  backup.progress = { "exercises/solved": ["autowar/first-move", "mk61/total"] };
  await open("/en/library");
  await chooseFiles(page, {
    name: "backup.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify(backup)),
  });
  await open("/en/play");
  for (const anchor of ["#autowar-first-move", "#mk61-total"]) {
    await page.locator(anchor).getByRole("img", { name: "Stars: 1 of 3" }).waitFor();
  }
  await open("/en/play/autowar/first-move");
  await button(page, "Type the program").click();
  await page.getByText("* present").first().waitFor();
});
