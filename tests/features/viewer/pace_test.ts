import assert from "node:assert/strict";
import { FRAMES_PER_SECOND, paceOf, speedAt, WATCHING } from "../../../features/viewer/pace.ts";

const USUAL = 15;

/** The sizes change until `settled`. */
function summaryOf(end, contact, settled = end) {
  const ticks = [...new Set([0, Math.max(0, settled - 1), settled, end])];
  return {
    samples: ticks.map((tick) => ({ tick, sizes: [1, Math.min(tick, settled)] })),
    marks: contact === null ? [] : [{ kind: "contact", tick: contact }],
    complete: true,
  };
}

const secondsTo = (pace, tick) => pace.findIndex((shown) => shown >= tick) / FRAMES_PER_SECOND;

Deno.test("any battle takes 10 to 22 seconds, and only goes forward", () => {
  for (const end of [1, 7, 60, 200, 500, 2000, 1_000_000]) {
    for (const contact of [null, 1, Math.ceil(end / 2), end]) {
      for (const settled of [0, Math.ceil(end / 2), end]) {
        const pace = paceOf(summaryOf(end, contact, settled), USUAL, WATCHING);
        const seconds = secondsTo(pace, end);
        assert.ok(seconds >= 10 && seconds <= 22, `${[end, contact, settled]}: ${seconds} s`);
        assert.deepEqual([pace[0], pace.at(-1)], [0, end]);
        assert.ok(pace.every((tick) => speedAt(pace, tick) > 0));
      }
    }
  }
});

Deno.test("a quiet opening and a quiet ending fly past", () => {
  const pace = paceOf(summaryOf(2000, 900, 1000), USUAL, WATCHING);
  assert.ok(secondsTo(pace, 900) <= 3.1);
  assert.ok(secondsTo(pace, 1000) - secondsTo(pace, 900) > 6);
  assert.ok(secondsTo(pace, 2000) - secondsTo(pace, 1000) < 7);
});

Deno.test("a long fight starts and ends near the usual speed", () => {
  const pace = paceOf(summaryOf(2000, 1), USUAL, WATCHING);
  assert.ok(speedAt(pace, 0) < 1.2 * USUAL && speedAt(pace, 1999) < 1.2 * USUAL);
  assert.ok(speedAt(pace, 1000) > 5 * USUAL);
});
