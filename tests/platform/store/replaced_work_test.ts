import assert from "node:assert/strict";
import * as v from "valibot";
import { collectBackup } from "../../../features/library/backup/collect.ts";
import { restoreBackup } from "../../../features/library/backup/restore.ts";
import { replacedKey, replacedWork } from "../../../platform/store/replaced_work.ts";
import { readAll } from "../../../platform/store/store.ts";

const works = (list) => list.items.value.map(({ work }) => work);
const stored = async (key) =>
  [...(await readAll(`settings/replaced/${key}/`, v.unknown())).values()]
    .sort((a, b) => b.at - a.at).map(({ work }) => work);

Deno.test("work is listed newest first, equal work once, until it is dropped", async () => {
  const list = replacedWork("order", v.string());
  for (const work of ["a", "b", "c", "a"]) list.keep(work);
  assert.deepEqual(works(list), ["a", "c", "b"]);
  list.drop(list.items.value[1]);
  assert.deepEqual(works(replacedWork("order", v.string())), ["a", "b"]);
  assert.deepEqual(await stored("order"), ["a", "b"]);
});

Deno.test("past 20 pieces a new one costs the oldest, and a repeated one costs none", async () => {
  const list = replacedWork("capacity", v.number());
  for (let work = 1; work <= 22; work++) list.keep(work);
  list.keep(22);
  const newest = Array.from({ length: 20 }, (_, index) => 22 - index);
  assert.deepEqual(works(list), newest);
  assert.deepEqual(await stored("capacity"), newest);
});

Deno.test("a backup holds work kept in settings, and adds it once to what is there", async () => {
  const list = replacedWork("backed-up", v.string());
  list.keep("theirs");
  replacedWork("passing", v.string(), "state").keep("report");
  const backup = { ...await collectBackup(), preferences: {} };
  assert.equal(backup.settings[replacedKey("backed-up", "theirs")].work, "theirs");
  assert.doesNotMatch(JSON.stringify(backup), /report/);

  list.keep("mine");
  list.drop(list.items.value[1]);
  await restoreBackup(backup);
  await restoreBackup(backup);
  assert.deepEqual(await stored("backed-up"), ["mine", "theirs"]);
});
