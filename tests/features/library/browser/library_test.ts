import assert from "node:assert/strict";
import { encodeLink } from "../../../../engine/links/mod.ts";
import {
  assertAccessible,
  assertNoSidewaysScroll,
  browserTest,
  PHONE,
} from "../../../support/browser.ts";
import {
  assertLibraryHolds,
  BACKUP_V1,
  chooseFiles,
  downloaded,
  downloadedBackup,
  file,
  pickAction,
} from "./support.ts";

const RESTORED = ["Walker", "Уж", "Квадрат"];

browserTest("programs are renamed, copied, found, deleted and brought back", async (test) => {
  const { page, open } = test;
  const hostile = "<img src=x onerror=alert(1)>".padEnd(80, "W");
  await open("/en/library");
  await chooseFiles(page, BACKUP_V1);
  await page.getByText("Download a backup now and then").waitFor();
  await pickAction(page, "Walker", "Duplicate");
  await pickAction(page, "Walker (2)", "Rename");
  await page.getByLabel("Name", { exact: true }).fill(hostile);
  await page.keyboard.press("Enter");
  await assertLibraryHolds(page, [...RESTORED, hostile]);
  await assertNoSidewaysScroll(page);
  await assertAccessible(page);

  await page.getByRole("searchbox").fill("хвост");
  await assertLibraryHolds(page, ["Уж"]);
  await pickAction(page, "Уж", "Delete");
  await assertLibraryHolds(page, []);
  await page.getByRole("button", { name: "Undo" }).click();
  await assertLibraryHolds(page, ["Уж"]);

  await pickAction(page, "Уж", "Delete");
  await open("/en/library");
  await page.getByText("Bin (2)").click();
  await page.getByRole("listitem").filter({ hasText: "Уж" }).getByText("Bring back").click();
  await page.getByRole("button", { name: "Empty the bin" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Empty the bin" }).click();
  await page.getByText("Bin (1)").waitFor({ state: "detached" });
  const names = (await downloadedBackup(page)).programs.map(({ name }) => name);
  assert.deepEqual(names.sort(), [...RESTORED, hostile].sort());
}, PHONE);

browserTest("a restored revision keeps the text that it replaced", async ({ page, open }) => {
  await open("/en/library");
  await chooseFiles(page, BACKUP_V1);
  const exported = () => downloaded(page, () => pickAction(page, "Walker", "Export as a file"));
  const before = await exported();
  assert.equal(before.name, "Walker.aw");

  await pickAction(page, "Walker", "Earlier revisions");
  await page.getByText("Lines changed since: +1 −1").click();
  await page.getByText("− turn: RIGHT").waitFor();
  await assertAccessible(page);
  await page.getByRole("button", { name: "Restore", exact: true }).last().click();
  assert.equal((await exported()).text, "FORWARD\n");

  await pickAction(page, "Walker", "Earlier revisions");
  await page.getByRole("button", { name: "Restore", exact: true }).first().click();
  assert.equal((await exported()).text, before.text);
});

browserTest("files come by picker, drop and paste, and bad ones are named", async (test) => {
  const { page, open } = test;
  await open("/en/library");
  await chooseFiles(page, [
    file("Good.AW", "FORWARD"),
    file("broken.snk", "short"),
    file("typo.txt", "FORWARD nowhere"),
  ]);
  await page.getByRole("alert").getByText("broken.snk").waitFor();
  await page.locator(".import-outcome").getByRole("button", { name: "AutoWar" }).click();

  const link = encodeLink({ kind: "program", game: "mk61", name: "Linked", text: "С/П" });
  await page.evaluate((chat) => {
    const [dataTransfer, clipboardData] = [new DataTransfer(), new DataTransfer()];
    dataTransfer.items.add(new File(["LEFT"], "Dropped.aw"));
    clipboardData.setData("text/plain", chat);
    // As Word does, beside the text.
    clipboardData.items.add(new File(["\0"], "image.png", { type: "image/png" }));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, `Mine is https://example.org/en/mk61#${link}, enjoy!`);
  await assertLibraryHolds(page, ["Good", "typo", "Dropped", "Linked"]);
});
