import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { unwrap } from "../../../engine/diagnostic.ts";
import { finish } from "../../../engine/job.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { collectBackup } from "../../../features/library/backup/collect.ts";
import { parseBackup, printBackup } from "../../../features/library/backup/format.ts";
import { restoreBackup } from "../../../features/library/backup/restore.ts";
import {
  everyProgram,
  renameProgram,
  savedPrograms,
  saveText,
  setDeleted,
} from "../../../features/library/library.ts";
import { write } from "../../../platform/store/store.ts";

// People hold files like this one, so it may never change.
const text = readFileSync(new URL("fixtures/backup_v1.json", import.meta.url), "utf8");
const original = JSON.parse(text);
const backup = { ...unwrap(finish(parseBackup(text))), preferences: {} };
const problem = (text) => finish(parseBackup(text)).diagnostics[0]?.code;
const named = (name) => savedPrograms().find((program) => program.name === name);

Deno.test("a version 1 backup", async (t) => {
  await t.step("restores whole", async () => {
    assert.equal(await restoreBackup(backup), 3);
    const again = await collectBackup();
    for (const part of ["programs", "settings", "progress", "setAside"]) {
      assert.deepEqual(again[part], original[part], part);
    }
  });

  await t.step("adds nothing the second time", async () => {
    assert.equal(await restoreBackup(backup), 0);
    assert.deepEqual((await collectBackup()).programs, original.programs);
  });

  await t.step("overwrites no later work, setting or progress", async () => {
    saveText(named("Walker"), "BACK\n");
    write("settings/mk61/click", false);
    write("progress/example", { solved: ["third"], best: 3 });
    assert.equal(await restoreBackup(backup), 1);
    assert.equal(await restoreBackup(backup), 0);
    assert.equal(named("Walker").text, "BACK\n");
    assert.equal(named("Walker (2)").text, original.programs[0].text);
    const { settings, progress } = await collectBackup();
    assert.equal(settings["mk61/click"], false);
    assert.deepEqual(progress.example, { solved: ["third", "first", "second"], best: 7 });
  });

  await t.step("brings back a program that was deleted since", async () => {
    const { id } = named("Уж");
    setDeleted(id, true);
    assert.equal(await restoreBackup(backup), 1);
    assert.equal(named("Уж").id, id);
  });
});

Deno.test("a program and its untouched duplicate both come back, once", async () => {
  const programs = ["Twin", "Twin (2)"].map((name, index) => ({
    ...backup.programs[0],
    id: `twin${index}`,
    name,
  }));
  assert.equal(await restoreBackup({ ...backup, programs }), 2);
  assert.equal(await restoreBackup({ ...backup, programs }), 0);
  assert.equal(named("Twin (2)").id, "twin1");
});

Deno.test("only a program whose name is taken gets a number", async () => {
  const bots = (...names) =>
    names.map((name) => ({ ...backup.programs[0], id: `h${name.length}`, name, text: name }));
  await restoreBackup({ ...backup, programs: [{ ...bots("Hunter")[0], id: "own", text: "own" }] });
  await restoreBackup({ ...backup, programs: bots("Hunter", "Hunter (2)") });
  const texts = ["Hunter", "Hunter (2)", "Hunter (3)"].map((name) => named(name).text);
  assert.deepEqual(texts, ["own", "Hunter (2)", "Hunter"]);
});

Deno.test("a binned program that was edited since is copied once, whatever its name", async () => {
  const programs = [{ ...backup.programs[0], id: "old", name: "Old", text: "old", deleted: true }];
  const copies = () => everyProgram.value.filter(({ text }) => text === "old");
  await restoreBackup({ ...backup, programs });
  saveText(copies()[0], "new");
  await restoreBackup({ ...backup, programs });
  renameProgram(copies()[0].id, "Older");
  await restoreBackup({ ...backup, programs });
  assert.deepEqual(copies().map(({ name, deleted }) => [name, deleted]), [["Older", true]]);
});

Deno.test("a backup that holds replaced work restores whole, and once", async () => {
  // This one may never change either.
  const file = new URL("fixtures/backup_v1_replaced_work.json", import.meta.url);
  const held = { ...unwrap(finish(parseBackup(readFileSync(file, "utf8")))), preferences: {} };
  await restoreBackup(held);
  const { settings } = await collectBackup();
  assert.partialDeepStrictEqual(settings, held.settings);
  await restoreBackup(held);
  assert.deepEqual((await collectBackup()).settings, settings);
});

Deno.test("a bad backup says what is wrong with it", () => {
  assert.equal(problem(text.slice(0, 400)), "backup.damaged");
  assert.equal(problem(JSON.stringify({ ...original, programs: 5 })), "backup.damaged");
  assert.equal(problem(JSON.stringify({ ...original, version: 2 })), "backup.newer");
  assert.equal(problem(JSON.stringify({ ...original, programs: [5] })), "backup.set-aside");
  assert.equal(problem('{"game": "autowar"}'), "backup.not-a-backup");
  assert.equal(problem(`My bots:\n${text}\nSent from my phone`), undefined);
  assert.equal(problem(`\uFEFF${text.replaceAll("\n", "\r\n")}`), undefined);
});

Deno.test("a backup too large to import leaves out its oldest revisions", () => {
  const revision = (index) => ({
    id: `r${index}`,
    text: "x".repeat(250_000),
    editedAt: 999 - index,
  });
  const revisions = Array.from({ length: 140 }, (_, index) => revision(index));
  const printed = finish(
    printBackup({ ...backup, programs: [{ ...backup.programs[0], revisions }] }),
  ).join("");
  assert.ok(printed.length <= LIMITS.fileBytes);
  assert.equal(unwrap(finish(parseBackup(printed))).programs[0].revisions[0].id, "r0");
});
