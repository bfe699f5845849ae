import assert from "node:assert/strict";
import { effect } from "@preact/signals";
import { ALL_VIEWS } from "../../../features/games.ts";
import { collectBackup } from "../../../features/library/backup/collect.ts";
import { restoreBackup } from "../../../features/library/backup/restore.ts";
import { importAll } from "../../../features/library/importing.ts";
import { everyProgram, savedPrograms } from "../../../features/library/library.ts";
import { ProgramIndex, TakenNames } from "../../../features/library/names.ts";
import { searchPrograms } from "../../../features/library/search.tsx";
import { write } from "../../../platform/store/store.ts";

const ants = Array.from({ length: 5000 }, (_, at) => ({
  id: `ant${at}`,
  game: "autowar",
  name: "Ant",
  text: "F",
  editedAt: at,
  deleted: false,
  revisions: [{ id: "old", text: "L", editedAt: 0 }],
}));

Deno.test("a restore that is stopped leaves whole programs, and the next adds the rest", async () => {
  const backup = {
    programs: ants,
    settings: { a: 1 },
    progress: {},
    preferences: {},
    setAside: [],
  };
  let looks = 0;
  const signal = {
    get aborted() {
      return ++looks > 1200;
    },
  };
  assert.equal(await restoreBackup(backup, { signal }), 1200);
  const { programs, settings } = await collectBackup();
  assert.deepEqual([programs.length, settings], [1200, {}]);
  assert.ok(programs.every(({ revisions }) => revisions.length === 2));

  assert.equal(await restoreBackup(backup), 3800);
  assert.equal(new Set(savedPrograms().map(({ name }) => name)).size, 5000);
  assert.deepEqual((await collectBackup()).settings, { a: 1 });
});

Deno.test("importing many files redraws the list a few times, and can be stopped", async () => {
  const files = Array.from({ length: 300 }, (_, at) => new File([`X=${at}`], "Bee.aw"));
  let redraws = 0;
  const dispose = effect(() => void (everyProgram.value && redraws++));
  const stop = new AbortController();
  const onProgress = (done) => done >= 0.5 && stop.abort();
  const stopped = await importAll(files, "", { signal: stop.signal, onProgress });
  const rest = await importAll(files, "");
  dispose();
  assert.deepEqual([stopped.added, stopped.isStopped], [150, true]);
  assert.deepEqual([rest.added, rest.known, rest.isStopped], [150, 150, false]);
  assert.ok(redraws < 10, `${redraws}`);
});

Deno.test("5,000 equal programs get names and find their twins in a few steps each", () => {
  let steps = 0;
  const counting = (Base) =>
    new class extends Base {
      has(item) {
        steps++;
        return super.has(item);
      }
    }();
  const [names, taken, index] = [counting(TakenNames), counting(Set), new ProgramIndex(ants)];
  for (const ant of ants) {
    names.add({ ...ant, name: names.free(ant) });
    taken.add(index.twinOf(ant, taken));
  }
  assert.deepEqual([names.free(ants[0]), taken.size], ["Ant (5001)", 5000]);
  assert.ok(steps < 6 * 5000, `${steps}`);
});

Deno.test("a search reads no more than is shown, and takes signs as they are", () => {
  const found = searchPrograms([{ ...ants[0], name: "a+(b" }, null], "A+(", ALL_VIEWS);
  assert.equal(found.next().value.name, "a+(b");
  assert.deepEqual([...searchPrograms(ants, "a.t", ALL_VIEWS)], []);
});

Deno.test("progress that is made during a restore outlives it", async () => {
  write("progress/solved", ["own"]);
  const settings = {
    get late() {
      write("progress/solved", ["meanwhile"], { merges: true });
      return 1;
    },
  };
  const progress = { solved: ["backed up"] };
  await restoreBackup({ programs: [], settings, progress, preferences: {}, setAside: [] });
  const { solved } = (await collectBackup()).progress;
  assert.deepEqual(solved.toSorted(), ["backed up", "meanwhile", "own"]);
});
