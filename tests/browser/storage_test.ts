import assert from "node:assert/strict";
import { browserTest } from "../support/browser.ts";
import {
  assertLibraryHolds,
  BACKUP_V1,
  chooseFiles,
  downloadedBackup,
  file,
  pickAction,
  plantRecords,
} from "./library_support.ts";

const BOT = file("Mine.aw", "FORWARD");

const journalIsEmpty = (page) =>
  page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes(":journal:")));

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
