import assert from "node:assert/strict";
import { expectDisplay, tap } from "../../../features/mk61/browser/support.ts";
import { editorOf } from "../../../features/autowar/browser/support.ts";
import {
  assertLibraryHolds,
  BACKUP_V1,
  chooseFiles,
  downloaded,
  downloadedBackup,
  file,
  journalIsEmpty,
  pickAction,
  plantRecords,
} from "../../../features/library/browser/support.ts";
import { browserTest } from "../../../support/browser.ts";

const BOT = file("Mine.aw", "FORWARD");

browserTest("a write that the database never finished survives a closed tab", async (test) => {
  const { page, context, open } = test;
  await open("/en/library");
  await page.getByText("Nothing here yet").waitFor();
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (store, mode) {
      const started = transaction.call(this, store, mode);
      if (mode === "readwrite") queueMicrotask(() => started.abort());
      return started;
    };
  });
  await chooseFiles(page, BOT);
  await page.close();

  const next = await context.newPage();
  await open("/en/library", next);
  await journalIsEmpty(next);
  await next.reload();
  await assertLibraryHolds(next, ["Mine"]);
});

browserTest("with storage full, the app says so, offers a download and recovers", async (test) => {
  const { page, context, open, origin } = test;
  const session = await context.newCDPSession(page);
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 20_000 });
  await open("/en/library");
  const text = Array.from({ length: 9000 }, () => `; ${Math.random()}`).join("\n");
  await chooseFiles(page, file("Large.aw", text));
  await page.getByText("storage is full").waitFor();
  assert.equal((await downloadedBackup(page)).programs[0].text, text);

  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await pickAction(page, "Large", "Duplicate");
  await page.getByText("storage is full").waitFor({ state: "detached" });
  await journalIsEmpty(page);
  await page.reload();
  await assertLibraryHolds(page, ["Large", "Large (2)"]);
});

browserTest("with storage forbidden, the app runs, and warns before leaving", async (test) => {
  const { page, open } = test;
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(globalThis, name, {
        get() {
          throw new DOMException(name, "SecurityError");
        },
      });
    }
  });
  await open("/en/library");
  await page.getByText("not letting Poligon store data").waitFor();
  await chooseFiles(page, BOT);
  await assertLibraryHolds(page, ["Mine"]);
  assert.equal((await downloadedBackup(page)).programs[0].text, "FORWARD");
  const [question] = await Promise.all([
    page.waitForEvent("dialog"),
    page.close({ runBeforeUnload: true }),
  ]);
  assert.equal(question.type(), "beforeunload");
  await question.accept();
});

browserTest("unreadable records are set aside once, and go into backups", async (test) => {
  const { page, open } = test;
  await open("/en/library");
  await chooseFiles(page, BOT);
  const records = {
    "programs/garbage": "LEFT ; all that is left",
    "programs/newer": { version: 2, body: "RIGHT" },
    "programs/partial": { version: 1, stamp: 1, value: { text: "BACK" } },
  };
  await plantRecords(page, records);
  for (let visit = 0; visit < 2; visit++) {
    await open("/en/library");
    await page.getByText("Set aside (3)").waitFor();
  }
  await assertLibraryHolds(page, ["Mine"]);
  const { setAside } = await downloadedBackup(page);
  const kept = Object.fromEntries(setAside.map(({ key, record }) => [key, JSON.parse(record)]));
  assert.deepEqual(kept, records);
});

browserTest("an open tab lets a later release upgrade the database, and goes on", async (test) => {
  const { page, context, open } = test;
  await open("/en/library");
  await chooseFiles(page, BOT);
  const later = await context.newPage();
  await open("/en/library", later);
  await plantRecords(later, {}, 2);
  await pickAction(page, "Mine", "Duplicate");
  await assertLibraryHolds(later, ["Mine", "Mine (2)"]);
});

browserTest("a backup carries everything to another browser", async ({ page, open }) => {
  await open("/en/library");
  await chooseFiles(page, BACKUP_V1);
  await open("/en/library");
  const original = JSON.parse(await Deno.readTextFile(BACKUP_V1));
  const copy = await downloadedBackup(page);
  assert.deepEqual({ ...copy, madeAt: original.madeAt }, original);
});

/** Types, pauses, and tells whether a backup was then suggested. */
async function remindsAfter(page, keys) {
  const counted = () => page.evaluate(() => globalThis.counted);
  const editor = await editorOf(page);
  const before = await counted();
  await editor.pressSequentially(keys);
  await page.clock.fastForward(5000);
  await page.waitForFunction((before) => globalThis.counted > before, before);
  await journalIsEmpty(page);
  return await page.getByText("after seven days").count() > 0;
}

async function openWorkshop({ page, open }, isPersistent) {
  await page.clock.install();
  await page.addInitScript((isPersistent) => {
    navigator.storage.persist = () => Promise.resolve(isPersistent);
    globalThis.counted = 0;
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (key.endsWith("backup-reminder")) globalThis.counted++;
      setItem.call(this, key, value);
    };
  }, isPersistent);
  await open("/en/autowar");
}

/** Makes twenty edits, each with its pause. */
async function remindsAfterRealWork(page) {
  for (let edit = 1; edit < 20; edit++) await remindsAfter(page, ";");
  return await remindsAfter(page, ";");
}

browserTest("real work that may be erased brings one reminder a fortnight", async (test) => {
  const { page } = test;
  await openWorkshop(test, false);
  assert.equal(await remindsAfter(page, ";".repeat(30)), false);
  assert.equal(await remindsAfterRealWork(page), true);
  const backup = await downloaded(page, () => page.getByText("Download a backup").click());
  assert.match(JSON.parse(backup.text).programs[0].text, /;{50}/);
  await page.reload();
  assert.equal(await remindsAfterRealWork(page), false);
  await page.clock.setSystemTime(Date.now() + 15 * 24 * 3600_000);
  assert.equal(await remindsAfter(page, ";"), true);
});

browserTest("a browser that promises to keep the work brings no reminder", async (test) => {
  await openWorkshop(test, true);
  assert.equal(await remindsAfterRealWork(test.page), false);
});

browserTest("each tab keeps its own calculator", async ({ page, context, open }) => {
  const wayBack = page.getByRole("button", { name: "Bring back an earlier calculator" });
  await open("/en/mk61");
  await tap(page, "4 2");
  await expectDisplay(page, "42.");
  const second = await context.newPage();
  await open("/en/mk61", second);
  await tap(second, "CX 7");
  await expectDisplay(second, "7.");
  await page.reload();
  await expectDisplay(page, "42.");
  await wayBack.click();
  await expectDisplay(page, "7.");
  await wayBack.click();
  await expectDisplay(page, "42.");
});
