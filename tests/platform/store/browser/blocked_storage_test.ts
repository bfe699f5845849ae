// Another tab holds the database, as one does that a phone has suspended in mid-write.
import assert from "node:assert/strict";
import { editorOf } from "../../../features/autowar/browser/support.ts";
import {
  assertLibraryHolds,
  BACKUP_V1,
  chooseFiles,
  downloadedBackup,
  file,
  journalIsEmpty,
  plantRecords,
} from "../../../features/library/browser/support.ts";
import { expectDisplay, tap } from "../../../features/mk61/browser/support.ts";
import {
  battleLink,
  BITER,
  button,
  expectPast,
  expectTick,
  pathOf,
} from "../../../features/workshop/browser/support.ts";
import { blockDatabase, unblockDatabase } from "../../../support/any_browser.ts";
import { browserTest, eventually } from "../../../support/browser.ts";

const notice = (page) => page.getByText("You can keep playing");

/** Leaves `page` holding the database, with no script of ours awake, as in a suspended tab. */
async function block({ page, origin }) {
  await page.goto(`${origin}/en/library`);
  await journalIsEmpty(page);
  await page.goto(`${origin}/favicon.svg`);
  await page.evaluate(blockDatabase);
}

/** Blocks the database, and opens `path` in a new tab. `meanwhile` comes before the notice. */
async function openBlocked(test, path, meanwhile) {
  await block(test);
  const tab = await test.context.newPage();
  await test.open(path, tab);
  await meanwhile?.(tab);
  await notice(tab).waitFor();
  const unblock = async () => {
    await test.page.evaluate(unblockDatabase);
    await notice(tab).waitFor({ state: "detached" });
    await journalIsEmpty(tab);
  };
  return { tab, unblock };
}

async function backupOf({ page, open }) {
  await open("/en/library");
  return await downloadedBackup(page);
}

const quarantinedKeys = async (test) => (await backupOf(test)).setAside.map(({ key }) => key);

const DUEL = { game: "autowar", size: 20, seed: 5, programs: [BITER, BITER] };

browserTest("a link opens, and an edit outlives a reload and reaches the library", async (test) => {
  await test.open("/en/library");
  await chooseFiles(test.page, file("Older.aw", "FORWARD"));
  const { tab, unblock } = await openBlocked(test, pathOf(battleLink(DUEL, 12, ["New", "Rival"])));
  await expectTick(tab, 12);
  await (await editorOf(tab)).pressSequentially("LEFT ");
  await tab.reload();
  await tab.getByText("Waiting to be saved").waitFor();
  assert.match(await (await editorOf(tab)).innerText(), /LEFT/);
  await unblock();
  await tab.getByText("Saved in your library").waitFor();
  await test.open("/en/library");
  await assertLibraryHolds(test.page, ["New", "Older"]);
});

browserTest("a workshop plays meanwhile, then gets its bot and opponents back", async (test) => {
  await test.open(pathOf(battleLink(DUEL, 12, ["Mine", "Rival"])));
  await expectTick(test.page, 12);
  await button(test.page, "Save").click();
  const { tab, unblock } = await openBlocked(test, "/en/autowar");
  await expectPast(tab, 0);
  await unblock();
  await eventually(async () =>
    assert.deepEqual(await tab.locator(".standings-team strong").allTextContents(), [
      "Mine",
      "Rival",
    ])
  );
});

browserTest("opening another bot meanwhile does not replace the stored opponents", async (test) => {
  await test.open(pathOf(battleLink(DUEL, 12, ["Mine", "Rival"])));
  await expectTick(test.page, 12);
  const { tab, unblock } = await openBlocked(test, "/en/autowar");
  const expectSides = (names) =>
    eventually(async () =>
      assert.deepEqual(await tab.locator(".standings-team strong").allTextContents(), names)
    );
  await tab.locator(".draft-bar").getByRole("button", { name: /^Open/ }).click();
  await tab.getByRole("dialog").getByRole("button", { name: /^Sprinter/ }).click();
  await expectSides(["Sprinter", "Caller"]);
  await unblock();
  await expectSides(["Sprinter", "Rival"]);
});

browserTest("the library refuses a restore meanwhile, and fills by itself", async (test) => {
  await test.open("/en/library");
  await chooseFiles(test.page, file("Older.aw", "FORWARD"));
  const { tab, unblock } = await openBlocked(test, "/en/library");
  assert.equal(await tab.getByText("Nothing here yet").count(), 0);
  await chooseFiles(tab, BACKUP_V1);
  await tab.getByText("Restore the backup when it is back").waitFor();
  await downloadedBackup(tab);
  await tab.getByText("this backup may not have it").waitFor();
  await unblock();
  await assertLibraryHolds(tab, ["Older"]);
});

browserTest("a library that is open keeps its programs through a block", async ({ page, open }) => {
  await open("/en/library");
  await chooseFiles(page, file("Older.aw", "FORWARD"));
  await journalIsEmpty(page);
  await page.evaluate(blockDatabase);
  await page.evaluate(() => new BroadcastChannel("poligon:/").postMessage(["programs/any"]));
  await notice(page).waitFor();
  await assertLibraryHolds(page, ["Older"]);
});

browserTest("a game of Sea Battle is not replaced by the page's own fresh one", async (test) => {
  await test.open("/en/sea-battle");
  await test.page.locator(".sea-placing .primary").click();
  await test.page.getByText("Your turn").first().waitFor();
  const { tab, unblock } = await openBlocked(
    test,
    "/en/sea-battle",
    (tab) => tab.keyboard.press("Shift"),
  );
  await tab.locator(".sea-placing").waitFor();
  await unblock();
  await tab.getByText("Your turn").first().waitFor();
});

browserTest("the calculator comes back, or is set aside if it was used meanwhile", async (test) => {
  await test.open("/en/mk61");
  await tap(test.page, "4 2");
  await expectDisplay(test.page, "42.");
  const untouched = await openBlocked(test, "/en/mk61");
  await untouched.unblock();
  await expectDisplay(untouched.tab, "42.");
  await untouched.tab.close();

  const { tab, unblock } = await openBlocked(test, "/en/mk61");
  await tap(tab, "7");
  await expectDisplay(tab, "7.");
  await tab.reload();
  await notice(tab).waitFor();
  await expectDisplay(tab, "7.");
  await unblock();
  await tab.reload();
  await expectDisplay(tab, "7.");
  assert.deepEqual(await quarantinedKeys(test), ["state/mk61/calculator"]);
});

browserTest("a setup that a link replaces meanwhile is set aside", async (test) => {
  await test.open(pathOf(battleLink(DUEL, 12)));
  await expectTick(test.page, 12);
  const { tab, unblock } = await openBlocked(test, pathOf(battleLink({ ...DUEL, seed: 6 }, 7)));
  await expectTick(tab, 7);
  await unblock();
  assert.deepEqual(await quarantinedKeys(test), ["state/autowar/setup"]);
});

const EXERCISES = "/en/manual/mk61/programs";

async function trySolution(page, index) {
  const exercise = page.locator(".exercise").nth(index);
  await exercise.locator(".exercise-help summary").last().click();
  await exercise.locator(".exercise-help button").click();
  return exercise;
}

async function solve(page, index) {
  const exercise = await trySolution(page, index);
  await button(exercise, "Check").click();
  await exercise.locator(".exercise-kind", { hasText: "✓" }).waitFor();
}

const ANSWER = { key: "settings/exercises/text/mk61/hypotenuse", text: "1 2 + С/П" };

/** Stores an answer, and does `act` to it before the page has seen it or shown the notice. */
async function changeUnseenAnswer(test, act) {
  await test.open("/en/library");
  await test.page.getByText("Nothing here yet").waitFor();
  await plantRecords(test.page, { [ANSWER.key]: { version: 1, stamp: 1, value: ANSWER.text } });
  const { unblock } = await openBlocked(test, EXERCISES, act);
  await unblock();
}

browserTest("an answer that is typed over before the notice shows is set aside", async (test) => {
  await changeUnseenAnswer(test, async (tab) => {
    const exercise = tab.locator(".exercise").first();
    await button(exercise, "Edit").click();
    await exercise.locator(".cm-content").pressSequentially("7 ");
  });
  assert.deepEqual(await quarantinedKeys(test), [ANSWER.key]);
});

browserTest("an answer that the solution replaces meanwhile is not lost", async (test) => {
  await changeUnseenAnswer(test, (tab) => trySolution(tab, 0));
  assert.ok(JSON.stringify(await backupOf(test)).includes(ANSWER.text));
});

browserTest("exercises solved in two tabs meanwhile join those solved before", async (test) => {
  const earlier = await test.context.newPage();
  await test.open(EXERCISES, earlier);
  await solve(earlier, 0);
  const { tab, unblock } = await openBlocked(test, EXERCISES);
  await solve(tab, 1);
  await earlier.locator(".exercise").nth(1).getByText("✓").first().waitFor();
  await solve(earlier, 2);
  await unblock();
  const { progress } = await backupOf(test);
  assert.deepEqual(progress["exercises/solved"].sort(), [
    "mk61/germs",
    "mk61/greater",
    "mk61/hypotenuse",
  ]);
});

browserTest("a database that never opens is asked again", async ({ page, open }) => {
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function () {
      IDBFactory.prototype.open = open;
      const lost = open.call(this, "another");
      lost.addEventListener = () => {};
      return lost;
    };
  });
  await open("/en/snakes");
  await notice(page).waitFor();
  await expectPast(page, 0);
  await notice(page).waitFor({ state: "detached" });
});
