import assert from "node:assert/strict";
import { readChat } from "../../../engine/levels/gradebook.ts";
import { losesLinks, shortened } from "../../../features/homework/marking.ts";
import { classChat, handIn } from "../../engine/levels/homework.ts";

Deno.test("a long chat loses its chatter, and reads the same", () => {
  const chatter = "Just a message, with no link in it\n".repeat(2000);
  const wrapped = handIn("Pupil 31", "F").replace(/.{60}/g, "$&\r\n> ");
  const cutOff = `Pupil 32, [10:04]\n${handIn("Pupil 32", "F").slice(0, -20)}`;
  const chat = ["", classChat(), `> ${wrapped} Thanks!`, cutOff, ""].join(`\n${chatter}`);
  const short = shortened(chat);
  assert.ok(short.length < classChat().length + 1000);
  assert.deepEqual(readChat(short), readChat(chat));
  assert.ok(readChat(short).answers.some(({ author }) => author === "Pupil 31"));
  assert.equal(shortened(chatter), chatter);
});

Deno.test("only an edit that takes a link away needs a way back", () => {
  const [first, second] = [handIn("Pupil 1", "F"), handIn("Pupil 2", "F")];
  assert.equal(losesLinks(`Hello ${first}`, `${second} ${first}`), false);
  assert.equal(losesLinks(first, second), true);
});
