import assert from "node:assert/strict";
import * as v from "valibot";
import { countSolution } from "../../../features/library/backup/reminder.ts";
import { read } from "../../../platform/store/store.ts";

Deno.test("each solved level is counted without waiting for a pause", async () => {
  const edits = async () => (await read("state/backup-reminder", v.any())).edits;
  await countSolution();
  assert.equal(await edits(), 7);
  await Promise.all([countSolution(), countSolution()]);
  assert.equal(await edits(), 21);
});
