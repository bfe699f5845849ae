import assert from "node:assert/strict";
import { SnakeDocument } from "../../../features/snakes/editor/snake_document.ts";
import { lockOf } from "../../../features/snakes/locks.ts";
import { BITE, CHASE, snake } from "./cards.ts";

function open(text) {
  const reported = [];
  return { doc: new SnakeDocument(text, (text) => reported.push(text)), reported };
}

Deno.test("one gesture undoes as one step, back to the text as it was typed", () => {
  const typed = `\n\n${snake([BITE])}`;
  const { doc, reported } = open(typed);
  for (const note of ["a", "a ", "a b"]) doc.editCard({ ...BITE, note }, "note");
  doc.insertCard(CHASE, 1);
  doc.undo();
  assert.equal(doc.text.value, snake([{ ...BITE, note: "a b" }]));
  doc.undo();
  assert.equal(reported.at(-1), typed);
  assert.equal(doc.canUndo.value, false);
  doc.redo();
  doc.redo();
  assert.equal(doc.chosen.value, 1);
});

Deno.test("an edit after an undo drops what could be redone", () => {
  const { doc } = open(snake([BITE, CHASE]));
  doc.moveCard(1);
  doc.undo();
  doc.removeCard();
  assert.equal(doc.canRedo.value, false);
  assert.equal(doc.text.value, snake([CHASE]));
});

Deno.test("a space at the end of a note waits for the next word", () => {
  const { doc, reported } = open(snake([BITE]));
  doc.editCard({ ...BITE, note: "Bite " }, "note");
  assert.equal(doc.snake.value.cards[0].note, "Bite ");
  assert.deepEqual(reported, []);
});

Deno.test("bad text is kept and reported, while the cards stay as they were", () => {
  const { doc, reported } = open(snake([BITE]));
  doc.type("card and");
  assert.deepEqual([reported, doc.snake.value.cards], [["card and"], [BITE]]);
  doc.restoreText();
  assert.equal(doc.text.value, snake([BITE]));
});

Deno.test("undo never writes one snake over another", () => {
  const { doc } = open(snake([BITE]));
  doc.removeCard();
  doc.follow(doc.text.value);
  assert.equal(doc.canUndo.value, true);
  doc.follow(snake([CHASE]));
  doc.undo();
  assert.equal(doc.text.value, snake([CHASE]));
});

Deno.test("there is no tenth card", () => {
  const { doc, reported } = open(snake(Array(9).fill(BITE)));
  doc.insertCard(CHASE, 0);
  assert.deepEqual(reported, []);
});

Deno.test("undo and redo neither remove a password nor bring one back", () => {
  const { doc } = open(snake([BITE]));
  const state = () => [lockOf(doc.text.value), doc.parsed.value.value.cards.length];
  doc.insertCard(CHASE, 1);
  doc.setLock("secret");
  doc.undo();
  assert.deepEqual([...state(), doc.canUndo.value], ["secret", 1, false]);
  doc.setLock("");
  doc.redo();
  assert.deepEqual(state(), ["", 2]);
  doc.undo();
  assert.equal(doc.text.value, snake([BITE]));
});
