import assert from "node:assert/strict";
import { Draft } from "../../../features/library/draft.ts";
import { SnakeDocument } from "../../../features/snakes/editor/snake_document.ts";
import { snakesViews } from "../../../features/snakes/views.ts";
import { keepSameName } from "../../../features/snakes/workshop/workshop.tsx";

function open(name, text) {
  const draft = new Draft(snakesViews, { name, text });
  const doc = new SnakeDocument(text, (text) => draft.edit(text));
  keepSameName(draft, doc);
  return { draft, doc };
}

Deno.test("the library's name and the passport's follow each other", async () => {
  const { draft, doc } = open("Boa", "name: Boa\n");
  doc.editPassport({ name: "Viper" });
  await Promise.resolve();
  assert.equal(draft.name.value, "Viper");
  draft.rename("Adder");
  assert.equal(draft.text.value, "name: Adder\n");
});

Deno.test("opening another snake renames nothing", async () => {
  const { draft, doc } = open("Krait", "name: Krait\n");
  draft.openCopy({ name: "From a file", text: "name: Mamba\n" });
  doc.follow(draft.text.value);
  await Promise.resolve();
  assert.deepEqual([draft.name.value, draft.text.value], ["From a file", "name: Mamba\n"]);
});

Deno.test("a locked passport keeps its name", () => {
  const { draft } = open("Cobra", "name: Cobra\nlock: x\n");
  draft.rename("Mine");
  assert.equal(draft.text.value, "name: Cobra\nlock: x\n");
});
