import assert from "node:assert/strict";
import { encodeLink } from "../../../engine/mod.ts";
import { autowarViews } from "../../../features/autowar/views.ts";
import { Draft } from "../../../features/library/draft.ts";
import { importAll } from "../../../features/library/importing.ts";
import { addToLibrary, savedPrograms, setDeleted } from "../../../features/library/library.ts";
import { earlierRevisions, nextEditSession } from "../../../features/library/revisions.ts";
import { mk61Views } from "../../../features/mk61/views.ts";

const history = async (draft) =>
  (await earlierRevisions(draft.saved.value)).map(({ text }) => text);
const textsOf = (stem) =>
  savedPrograms().filter(({ name }) => name.startsWith(stem)).map(({ name, text }) => [name, text]);

Deno.test("a copy joins the library at its first edit, beside its namesake", async () => {
  const draft = new Draft(autowarViews, { name: "Starter", text: "F" });
  draft.edit("F");
  assert.deepEqual(textsOf("Starter"), []);
  draft.edit("F L");
  draft.edit("F L R");
  assert.deepEqual(await history(draft), ["F"]);
  draft.openCopy({ name: "Starter", text: "B" });
  assert.equal(draft.text.value, "B");
  draft.edit("B A");
  assert.deepEqual(textsOf("Starter"), [["Starter (2)", "B A"], ["Starter", "F L R"]]);
});

Deno.test("saving or adding the same program twice keeps one", async () => {
  const program = { game: "mk61", name: "Twice", text: "С/П" };
  const { id } = new Draft(mk61Views, program).save();
  assert.equal(new Draft(mk61Views, program).save().id, id);
  assert.equal((await addToLibrary(program)).id, id);
});

Deno.test("namesakes in one chat are numbered, and a repeated link adds nothing", async () => {
  const link = (text) => `#${encodeLink({ kind: "program", game: "autowar", name: "Same", text })}`;
  await addToLibrary({ game: "autowar", name: "Same (3)", text: "B" });
  const { added, known } = await importAll([["F", "L", "F", "R"].map(link).join("\n")], "");
  assert.deepEqual([added, known], [3, 1]);
  assert.deepEqual(Object.fromEntries(textsOf("Same")), {
    "Same": "F",
    "Same (2)": "L",
    "Same (3)": "B",
    "Same (4)": "R",
  });
});

Deno.test("two editors of one program both stay in its history", async () => {
  const [one, other] = [0, 1].map(() => new Draft(autowarViews, { name: "Shared", text: "F" }));
  other.open(one.save().id);
  one.edit("F one");
  other.edit("F other");
  one.edit("F one again");
  assert.equal(other.text.value, "F one again");
  assert.deepEqual(await history(one), ["F other", "F one", "F"]);
});

Deno.test("Save and a wiped text each leave a revision", async () => {
  const draft = new Draft(autowarViews, { name: "Wiped", text: "" });
  draft.edit("FORWARD");
  draft.save();
  draft.edit("FORWARD\nLEFT");
  draft.edit("x");
  assert.deepEqual(await history(draft), ["FORWARD\nLEFT", "FORWARD", ""]);
});

Deno.test("editing a program that another tab deleted brings it back", () => {
  const draft = new Draft(autowarViews, { name: "Binned", text: "F" });
  setDeleted(draft.save().id, true);
  draft.edit("F L");
  assert.deepEqual(textsOf("Binned"), [["Binned", "F L"]]);
});

Deno.test("an edit session ends after a pause, or when it has gone on for long", () => {
  const minutes = (count) => count * 60_000;
  const first = nextEditSession(undefined, "", "a", 0);
  assert.equal(nextEditSession(first, "a", "ab", minutes(1)).id, first.id);
  assert.notEqual(nextEditSession(first, "a", "ab", minutes(3)).id, first.id);
  assert.notEqual(
    nextEditSession({ ...first, editedAt: minutes(10) }, "a", "ab", minutes(11)).id,
    first.id,
  );
});

Deno.test("the undo history lasts through own edits, and ends at another tab's or another program", () => {
  const [one, other] = [0, 1].map(() => new Draft(autowarViews, { name: "Undone", text: "F" }));
  const restarts = (act) => {
    const before = one.documentId.value;
    act();
    return one.documentId.value !== before;
  };
  assert.equal(restarts(() => one.edit("F L")), false);
  assert.equal(restarts(() => one.rename("Redone")), false);
  assert.equal(restarts(() => other.open(one.save().id)), false);
  assert.equal(restarts(() => other.edit("F L R")), true);
  assert.equal(restarts(() => one.edit("F L R P")), false);
  assert.equal(restarts(() => other.edit("F")), true);
  assert.equal(restarts(() => one.openCopy({ name: "Redone", text: "B" })), true);
  assert.equal(restarts(() => one.reopen(other.snapshot())), true);
});
