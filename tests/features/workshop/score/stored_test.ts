import assert from "node:assert/strict";
import * as v from "valibot";
import { playMatch } from "../../../../engine/mod.ts";
import { matchReportSchema } from "../../../../features/contests/report_schemas.ts";
import { historySchema } from "../../../../features/workshop/score/history.ts";
import { BITER, SMALL_FIELD, WALKER } from "../../../engine/contest/support.ts";

/** As first released. It never changes. */
const HISTORY = [{
  bot: "k3x9",
  field: "0c1d2e3f",
  behaviour: "a1b2c3d4",
  text: "F L",
  at: 1_798_000_000_000,
  scores: { wins: [0, 1], lasted: [212, null], winTime: [null, 340], size: [0, 57] },
}];

Deno.test("a stored history of scores opens whole", () => {
  assert.deepEqual(v.parse(historySchema, HISTORY), HISTORY);
});

Deno.test("a stored match opens whole, with margins or from before them", async () => {
  const scenario = { ...SMALL_FIELD, programs: [WALKER, BITER] };
  const { margins, ...older } = await playMatch({ scenario, rounds: 3 });
  for (const report of [older, { ...older, margins }]) {
    assert.deepEqual(v.parse(matchReportSchema, JSON.parse(JSON.stringify(report))), report);
  }
});
