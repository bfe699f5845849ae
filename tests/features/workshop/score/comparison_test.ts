import assert from "node:assert/strict";
import { Random } from "../../../../engine/random.ts";
import {
  compare,
  isAhead,
  roundWonOnlyBy,
} from "../../../../features/workshop/score/comparison.ts";
import { typicalLoss } from "../../../../features/workshop/score/rounds.ts";

/** Each measure is a constant, or a function of the round. */
function scores({ rounds = 100, ...given }) {
  const measures = Object.entries({ wins: 0, lasted: null, winTime: null, size: 0, ...given });
  const column = (value) =>
    Array.from({ length: rounds }, (_, round) => value instanceof Function ? value(round) : value);
  return Object.fromEntries(measures.map(([name, value]) => [name, column(value)]));
}

const between = (from, to) => (round) => Number(round >= from && round < to);

const CASES = [
  ["eight rounds gained", { wins: between(0, 48) }, { wins: between(0, 40) }, "better", "wins"],
  [
    "the same gain among many turns",
    { wins: between(30, 78) },
    { wins: between(0, 40) },
    "unclear",
    "wins",
  ],
  ["no wins, but it lasts longer", { lasted: 400 }, { lasted: 300 }, "better", "lasted"],
  [
    "all wins, and sooner",
    { wins: 1, winTime: 200 },
    { wins: 1, winTime: 300 },
    "better",
    "winTime",
  ],
  ["no wins, but it now survives", { size: 5 }, { lasted: 300 }, "better", "size"],
  [
    "a lucky win leaves it to the margin",
    { wins: between(0, 1), size: 9 },
    { size: 8 },
    "better",
    "size",
  ],
  [
    "a margin against the wins",
    { wins: between(0, 3), lasted: 200 },
    { lasted: 300 },
    "unclear",
    "wins",
  ],
  [
    "one long round",
    { lasted: (round) => round ? 300 : 2000 },
    { lasted: 300 },
    "unclear",
    "lasted",
  ],
  [
    "too little to show",
    { lasted: (round) => 300 + between(0, 20)(round) },
    { lasted: 300 },
    "unclear",
    "lasted",
  ],
  ["rounds that only one played", { wins: between(10, 100) }, { rounds: 10 }, "unclear", "size"],
  [
    "too few rounds to tell",
    { rounds: 3, lasted: 400 },
    { rounds: 3, lasted: 300 },
    "unclear",
    "lasted",
  ],
];

for (const [name, now, before, change, by] of CASES) {
  Deno.test(`comparing versions: ${name}`, () => {
    assert.deepEqual(compare(scores(now), scores(before)), { change, by });
    const reversed = change === "better" ? "worse" : change;
    assert.deepEqual(compare(scores(before), scores(now)), { change: reversed, by });
  });
}

Deno.test("equally strong versions are called different about one time in twenty", () => {
  const random = new Random(1);
  for (const percent of [0, 2, 10, 50]) {
    const draw = () =>
      scores({ wins: () => Number(random.below(100) < percent), lasted: () => random.below(500) });
    const changes = Array.from({ length: 1000 }, () => compare(draw(), draw()).change);
    const wrong = changes.filter((change) => change !== "unclear").length;
    assert.ok(wrong <= 70, `${wrong} in 1000 at ${percent}% wins`);
  }
});

Deno.test("wins rank versions first, and then the margin", () => {
  assert.ok(isAhead(scores({ wins: between(0, 1), lasted: 100 }), scores({ lasted: 900 })));
  assert.ok(isAhead(scores({ lasted: 301 }), scores({ lasted: 300 })));
  assert.ok(!isAhead(scores({ lasted: 300 }), scores({ lasted: 300 })));
});

Deno.test("the rounds to watch are one that turned, and the middle loss", () => {
  const [now, before] = [scores({ wins: between(0, 9) }), scores({ wins: between(0, 4) })];
  assert.equal(roundWonOnlyBy(now, before), 4);
  assert.equal(roundWonOnlyBy(before, now), undefined);

  const loss = (tick) => ({ tick, winner: 1, sizes: [0, 9], scores: [0, 1] });
  const draw = { tick: 1, winner: null, sizes: [1, 1], scores: [0.5, 0.5] };
  assert.equal(typicalLoss([loss(900), draw, loss(100), loss(300)]), 3);
  assert.equal(typicalLoss([draw]), undefined);
});
