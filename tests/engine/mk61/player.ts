import assert from "node:assert/strict";
import { unwrap } from "../../../engine/diagnostic.ts";
import { mk61Syntax } from "../../../engine/mk61/listing/syntax.ts";
import { CalculatorSession } from "../../../engine/mk61/session.ts";

/** Key names with spaces between them. A run of digits and points is typed one key at a time. */
export const keys = (text) =>
  text.split(" ").flatMap((word) => /^[\d.]+$/.test(word) ? [...word] : [word]);

export function sessionWith(listing) {
  const session = new CalculatorSession();
  session.load(unwrap(mk61Syntax.parse(listing)));
  return session;
}

/** Presses keys and waits for the program after each, as a person would. */
export function play(session, text) {
  for (const key of keys(text)) {
    if (session.press([key]).status !== "running") continue;
    assert.notEqual(session.run().status, "running", "the program stops");
  }
  return session.view();
}

export const noteKinds = (view) => view.notes.map(({ code }) => code.split(".").at(-1));
