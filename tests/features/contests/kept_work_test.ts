// Outside a browser the store is in memory, and each model stands for a tab.
import assert from "node:assert/strict";
import * as v from "valibot";
import { ContestRun, hasRounds } from "../../../features/contests/contest_run.ts";
import { ContestStore } from "../../../features/contests/contest_store.ts";
import { TrainerModel } from "../../../features/contests/trainer/trainer_model.ts";
import { BATTLE_VIEWS } from "../../../features/games.ts";
import { collectBackup } from "../../../features/library/backup/collect.ts";
import { restoreBackup } from "../../../features/library/backup/restore.ts";
import { readAll, remove, write } from "../../../platform/store/store.ts";
import { storedWork } from "../../../platform/store/stored_work.ts";

async function openTab(Model) {
  const model = new Model(new ContestStore(BATTLE_VIEWS.snakes, "en"));
  await model.store.load();
  return model;
}

const worksOf = (list) => list.items.value.map(({ work }) => work);

Deno.test("tabs that go different ways each leave their latest, and nothing older", async () => {
  const open = () => storedWork("word", v.string(), "", { isWork: Boolean });
  const first = open();
  first.value = "a";
  const second = open();
  await second.ready;
  for (const letter of "bc") first.value += letter;
  second.replace(second.value);
  first.replace(first.value);
  first.value += "d";
  for (const letter of "xy") second.value += letter;
  assert.deepEqual(worksOf(first.kept), ["axy", "abcd"]);
  second.replace("");
  second.value = "new";
  assert.deepEqual(worksOf(first.kept), ["new", "axy", "abcd"]);
});

Deno.test("work is the same whatever the order of its keys", () => {
  const schema = v.object({ a: v.number(), b: v.number() });
  const work = storedWork("pair", schema, { a: 0, b: 0 }, { isWork: Boolean });
  work.value = { b: 2, a: 1 };
  assert.deepEqual(work.kept.others({ a: 1, b: 2 }), []);
});

Deno.test("a run that played nothing replaces nothing, and any other leaves a way back", async () => {
  const saved = storedWork("run", v.any(), null, { isWork: hasRounds });
  const run = new ContestRun((rounds, { onProgress }) => {
    onProgress(() => ({ rounds: Math.min(1, rounds) }));
    return Promise.resolve({ rounds });
  }, saved);
  await run.start(5);
  assert.equal(await run.start(0), undefined);
  assert.equal(run.shown.value.report.rounds, 5);
  await run.start(9);
  assert.deepEqual(worksOf(saved.kept).map(({ report }) => report.rounds), [9, 5]);
});

Deno.test("a backup carries trainings, and restoring loses neither side's", async () => {
  const trainings = async () =>
    Object.entries((await collectBackup()).settings)
      .filter(([key]) => key.includes("trainer/session"))
      .map(([, { work }]) => work.name).sort();
  const session = (await openTab(TrainerModel)).planned.value.value;

  // Where earlier releases stored it.
  write("state/snakes/trainer/session", { ...session, name: "Old" });
  const trainer = await openTab(TrainerModel);
  assert.equal(trainer.session.value.name, "Old");
  assert.deepEqual(await trainings(), ["Old"]);
  const backup = { ...await collectBackup(), preferences: {} };

  await remove([...(await readAll("", v.unknown())).keys()]);
  (await openTab(TrainerModel)).open({ ...session, name: "Own" });
  assert.deepEqual(await trainings(), ["Own"]);
  await restoreBackup(backup);
  await restoreBackup(backup);
  assert.deepEqual(await trainings(), ["Old", "Own"]);
  assert.equal((await openTab(TrainerModel)).session.value.name, "Own");
});

Deno.test("large work skips the journal until other work replaces it", () => {
  const work = storedWork("large", v.string(), "", { isWork: Boolean, isLarge: () => true });
  const journaled = [];
  const keep = work.kept.keep.bind(work.kept);
  work.kept.keep = (value, superseded, skipsJournal) => {
    if (!skipsJournal) journaled.push(value);
    return keep(value, superseded, skipsJournal);
  };
  work.value = "first";
  work.value = "edited";
  work.replace("other");
  assert.deepEqual(journaled, ["edited"]);
  assert.deepEqual(worksOf(work.kept), ["other", "edited"]);
});
