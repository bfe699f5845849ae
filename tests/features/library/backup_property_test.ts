import assert from "node:assert/strict";
import * as fc from "fast-check";
import * as v from "valibot";
import { unwrap } from "../../../engine/diagnostic.ts";
import { finish } from "../../../engine/job.ts";
import { parseBackup, printBackup } from "../../../features/library/backup/format.ts";
import { collectBackup } from "../../../features/library/backup/collect.ts";
import { restoreBackup } from "../../../features/library/backup/restore.ts";
import {
  createProgram,
  emptyBin,
  everyProgram,
  freeName,
  renameProgram,
  savedPrograms,
  saveText,
  setDeleted,
} from "../../../features/library/library.ts";
import { libraryWording } from "../../../features/links/diagnostics.ts";
import { mergeProgress } from "../../../platform/store/entry.ts";
import { readAll, remove, write } from "../../../platform/store/store.ts";
import { checkProperty } from "../../support/property.ts";

const text = fc.string({ unit: "binary" });
const id = fc.stringMatching(/^[a-z0-9]{14}$/);
const editedAt = fc.nat();
const plain = (value) => JSON.parse(JSON.stringify(value));
const values = fc.dictionary(id, fc.jsonValue({ maxDepth: 2 }), { maxKeys: 3 });

const backup = fc.record({
  madeAt: text,
  programs: fc.array(
    fc.record({
      id,
      game: fc.constantFrom("autowar", "snakes", "mk61"),
      name: text,
      text,
      editedAt,
      deleted: fc.boolean(),
      revisions: fc.array(fc.record({ id, text, editedAt }), { maxLength: 3 }),
    }),
    { maxLength: 4 },
  ),
  settings: values,
  progress: values,
  preferences: fc.record({ theme: text }),
  setAside: fc.array(fc.record({ key: text, record: text }), { maxLength: 2 }),
}).map(plain);

Deno.test("printing then parsing a backup is the identity", () => {
  checkProperty(fc.property(backup, (made) => {
    assert.deepEqual(unwrap(finish(parseBackup(finish(printBackup(made)).join("")))), made);
  }));
});

Deno.test("a damaged backup gives a value or an error", () => {
  checkProperty(fc.property(backup, fc.nat(), fc.nat(40), fc.json(), (made, at, cut, insert) => {
    const whole = finish(printBackup(made)).join("");
    const from = at % whole.length;
    const read = finish(parseBackup(whole.slice(0, from) + insert + whole.slice(from + cut)));
    assert.ok(read.ok || read.diagnostics[0].code in libraryWording);
  }));
});

Deno.test("whatever stands in a backup's list of programs is read or set aside", () => {
  checkProperty(fc.property(backup, fc.array(fc.jsonValue()), (made, strangers) => {
    const data = JSON.parse(finish(printBackup(made)).join(""));
    data.programs.push(...strangers);
    const read = unwrap(finish(parseBackup(JSON.stringify(data))));
    assert.deepEqual(read.programs, made.programs);
    assert.equal(read.setAside.length, made.setAside.length + strangers.length);
  }));
});

Deno.test("merging the same progress a second time changes nothing", () => {
  const progress = fc.jsonValue().map(plain);
  checkProperty(fc.property(progress, progress, (own, other) => {
    const merged = mergeProgress(own, other);
    assert.deepEqual(mergeProgress(merged, other), merged);
    assert.deepEqual(mergeProgress(own, own), own);
  }));
});

// Few names and texts, so that they meet often.
const name = fc.constantFrom("Hunter", "Hunter (2)", "Hunter (3)", "Owl", "x".repeat(78));
const code = fc.constantFrom("LEFT", "RIGHT", "PAUSE");
const ATTEMPT = "exercises/text/autowar/first-move";
const takeBackup = async () => ({ ...await collectBackup(), madeAt: "", preferences: {} });

async function clearProfile() {
  savedPrograms().forEach(({ id }) => setDeleted(id, true));
  await emptyBin();
  await remove([...(await readAll("", v.unknown())).keys()]);
}

const ACTIONS = {
  create: ({ name, code }) => createProgram({ game: "autowar", name, text: code }),
  edit: ({ program, code }) => program && saveText(program, code),
  rename: ({ program, name }) =>
    program && renameProgram(program.id, freeName({ ...program, name })),
  bin: ({ program }) => program && setDeleted(program.id, true),
  bringBack: ({ program }) => program && setDeleted(program.id, false),
  type: ({ code }) => write(`settings/${ATTEMPT}`, code),
  reset: () => write(`settings/${ATTEMPT}`, null),
  backUp: async ({ backups }) => backups.push(await takeBackup()),
  async changeDevice({ backups }) {
    backups.push(await takeBackup());
    await clearProfile();
  },
  async restore({ backups, pick }) {
    if (backups.length === 0) return;
    const backup = backups[pick % backups.length];
    const before = await takeBackup();
    await restoreBackup(backup);
    const after = await takeBackup();

    for (const { id, name, text } of before.programs.filter(({ deleted }) => !deleted)) {
      assert.partialDeepStrictEqual(after.programs.find((own) => own.id === id), { name, text });
    }
    for (const { text, deleted } of backup.programs) {
      assert.ok(after.programs.some((own) => own.text === text && (deleted || !own.deleted)));
    }
    const [mine, theirs] = [before, backup].map(({ settings }) => settings[ATTEMPT] ?? null);
    assert.equal(after.settings[ATTEMPT] ?? null, mine ?? theirs);
    const attempts = Object.values(after.settings).map((value) => value?.work ?? value);
    assert.ok(theirs === null || attempts.includes(theirs));

    assert.equal(await restoreBackup(backup), 0);
    assert.deepEqual(await takeBackup(), after);
  },
};

Deno.test("a restore loses nothing, a second adds nothing, and names stay distinct", async () => {
  const kind = fc.constantFrom(...Object.keys(ACTIONS), "create", "edit", "restore");
  const steps = fc.array(fc.record({ kind, name, code, pick: fc.nat(20) }), {
    maxLength: 40,
    size: "max",
  });
  const property = fc.asyncProperty(steps, async (steps) => {
    await clearProfile();
    const backups = [];
    for (const step of steps) {
      const program = everyProgram.value[step.pick % everyProgram.value.length];
      await ACTIONS[step.kind]({ ...step, program, backups });
      const names = savedPrograms().map(({ name }) => name);
      assert.deepEqual(names, [...new Set(names)]);
    }
  });
  await checkProperty(property, 500);
});
