import assert from "node:assert/strict";
import { unwrap } from "../../../engine/diagnostic.ts";
import { parseSnake } from "../../../engine/snakes/parse.ts";
import { visibleCards } from "../../../features/snakes/debugger/placed_card.ts";
import {
  closeLock,
  createLock,
  lockOf,
  openLock,
  withLockOf,
} from "../../../features/snakes/locks.ts";
import { tabStorage } from "../../../platform/store/web_storage.ts";
import { BITE, CHASE, snake } from "./cards.ts";

Deno.test("cards are visible only between the right password and the next locking", async () => {
  const lock = await createLock("sesame");
  const text = snake([BITE], { lock });
  assert.deepEqual(visibleCards(text), [BITE]);
  closeLock(lock);
  assert.equal(await openLock(lock, "barley"), false);
  assert.deepEqual(visibleCards(text), []);
  assert.equal(await openLock(lock, "sesame"), true);
  assert.deepEqual(visibleCards(text), [BITE]);
});

/** The module as a newly loaded page has it. */
const reloaded = () => import(`../../../features/snakes/locks.ts?${crypto.randomUUID()}`);

Deno.test("an opened lock is kept under the base path, and outlasts a reload", async () => {
  sessionStorage.clear();
  const lock = await createLock("sesame");
  assert.deepEqual(Object.keys(sessionStorage), [`${tabStorage.prefix}opened-locks:1`]);
  assert.equal((await reloaded()).isStillLocked(`lock: ${lock}`), false);
});

Deno.test("locks opened under an earlier release stay open until they are closed", async () => {
  sessionStorage.clear();
  sessionStorage.setItem("poligon:opened-locks:1", "first\nsecond");
  for (const expected of [[false, false], [true, false], [true, true]]) {
    const page = await reloaded();
    assert.deepEqual(["lock: first", "lock: second"].map(page.isStillLocked), expected);
    page.closeLock(expected[0] ? "second" : "first");
  }
});

Deno.test("a lock is found wherever the parser finds one, and in text with an error", () => {
  for (const text of ["\uFEFFlock: x", "name: a\rLOCK : x\r", "> \u200Block:x", "about: lock: x"]) {
    assert.equal(lockOf(text), unwrap(parseSnake(text)).lock, JSON.stringify(text));
  }
  assert.equal(lockOf("card\nlock: x"), "x");
});

Deno.test("an earlier text takes the present lock, unless it has its own", () => {
  const present = snake([BITE], { lock: "new" });
  const { lock, name, cards } = unwrap(
    parseSnake(withLockOf(present, snake([CHASE], { name: "A" }))),
  );
  assert.deepEqual({ lock, name, cards }, { lock: "new", name: "A", cards: [CHASE] });
  assert.equal(withLockOf(present, "lock: old"), "lock: old");
  assert.equal(withLockOf("", "name: A"), "name: A");
});
