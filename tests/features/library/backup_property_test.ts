import assert from "node:assert/strict";
import * as fc from "fast-check";
import { unwrap } from "../../../engine/diagnostic.ts";
import { parseBackup, printBackup } from "../../../features/library/backup/format.ts";
import { libraryWording } from "../../../features/links/diagnostics.ts";
import { mergeProgress } from "../../../platform/store/entry.ts";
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
    assert.deepEqual(unwrap(parseBackup(printBackup(made))), made);
  }));
});

Deno.test("a damaged backup gives a value or an error", () => {
  checkProperty(fc.property(backup, fc.nat(), fc.nat(40), fc.json(), (made, at, cut, insert) => {
    const whole = printBackup(made);
    const from = at % whole.length;
    const read = parseBackup(whole.slice(0, from) + insert + whole.slice(from + cut));
    assert.ok(read.ok || read.diagnostics[0].code in libraryWording);
  }));
});

Deno.test("whatever stands in a backup's list of programs is read or set aside", () => {
  checkProperty(fc.property(backup, fc.array(fc.jsonValue()), (made, strangers) => {
    const data = JSON.parse(printBackup(made));
    data.programs.push(...strangers);
    const read = unwrap(parseBackup(JSON.stringify(data)));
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
