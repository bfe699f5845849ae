import assert from "node:assert/strict";
import { unwrap } from "../../../engine/diagnostic.ts";
import { finish } from "../../../engine/job.ts";
import { encodeLink } from "../../../engine/mod.ts";
import { autowarViews } from "../../../features/autowar/views.ts";
import { collectBackup } from "../../../features/library/backup/collect.ts";
import { parseBackup, printBackup } from "../../../features/library/backup/format.ts";
import { restoreBackup } from "../../../features/library/backup/restore.ts";
import { Draft } from "../../../features/library/draft.ts";
import { importAll } from "../../../features/library/importing.ts";
import { addToLibrary, savedPrograms } from "../../../features/library/library.ts";
import { credit } from "../../../features/library/strings.ts";

const bot = (name, author) => ({ game: "autowar", name, text: "F", ...author && { author } });
const link = (program) => `#${encodeLink({ kind: "program", ...program })}`;
const named = (stem) => savedPrograms().filter(({ name }) => name.startsWith(stem));

Deno.test("a linked bot is its author's until an edit, and again once that is undone", () => {
  const draft = new Draft(autowarViews, bot("Starter"));
  draft.openCopy(bot("Guest", "Pupil 1"));
  assert.equal(draft.link().author, "Pupil 1");
  draft.edit("F L");
  draft.edit("F L R");
  assert.equal(draft.link().author, undefined);
  assert.equal(credit(draft.saved.value, "en"), "original by Pupil 1");
  draft.edit("F");
  assert.equal(draft.link().author, "Pupil 1");
  assert.equal(credit(draft.saved.value, "en"), "by Pupil 1");
});

Deno.test("two authors' equal bots are both kept, and one's own is not doubled", async () => {
  const chat = ["Pupil 1", "Pupil 2", " Pupil\n1\u202E"].map((author) => link(bot("Same", author)));
  await importAll([chat.join("\n")], "");
  assert.deepEqual(named("Same").map(({ author }) => author).sort(), ["Pupil 1", "Pupil 2"]);

  await addToLibrary(bot("Own"));
  await importAll([link(bot("Own", "Pupil 3"))], "");
  assert.deepEqual(named("Own").map((own) => "author" in own), [false]);
});

Deno.test("a backup brings authors back, and a wrong one costs no program", async () => {
  const { id } = await addToLibrary(bot("Kept", "Pupil 1"));
  const backup = await collectBackup();
  const kept = backup.programs.find((program) => program.id === id);
  const programs = [
    { ...kept, id: "whole", name: "Restored whole" },
    { ...kept, id: "edited", name: "Restored edited", original: "00000000" },
    { ...kept, id: "wrong", name: "Restored wrong", author: 7 },
  ];
  await restoreBackup(
    unwrap(finish(parseBackup(finish(printBackup({ ...backup, programs })).join("")))),
  );
  assert.deepEqual(
    Object.fromEntries(named("Restored").map((one) => [one.id, credit(one, "en")])),
    {
      whole: "by Pupil 1",
      edited: "original by Pupil 1",
      wrong: "",
    },
  );
});
