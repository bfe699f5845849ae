import assert from "node:assert/strict";
import * as fc from "fast-check";
import { withDistinctNames } from "../../../engine/contest/entrant.ts";
import { hillInFile, printTournamentFile } from "../../../engine/contest/tournament/files.ts";
import { findCycles } from "../../../engine/contest/tournament/head_to_head.ts";
import { packMatches, unpackMatches } from "../../../engine/contest/tournament/packed.ts";
import { drawGroups } from "../../../engine/contest/tournament/plan.ts";
import { addRound, buildReport, carryOver } from "../../../engine/contest/tournament/tournament.ts";
import { finish } from "../../../engine/job.ts";
import { Random } from "../../../engine/random.ts";
import { SYNTAXES } from "../../../engine/syntaxes.ts";
import { checkProperty } from "../../support/property.ts";

/** Every match is played, with scores below `most` drawn at random. */
function hillOf(count, { groupSize = 2, rounds = 3, most = 2 } = {}) {
  const random = new Random(count);
  const entrants = Array.from({ length: count }, (_, at) => ({ name: `${at}`, text: `X=${at}` }));
  const matches = drawGroups(count, groupSize, 0).map((group) => {
    const match = { group, results: [], rounds: [] };
    for (let round = 0; round < rounds; round++) {
      const scores = group.map(() => random.below(most) / 3);
      addRound(match, { winner: round % 3 ? scores.indexOf(Math.max(...scores)) : null, scores });
    }
    return match;
  });
  const conditions = { game: "autowar", rules: 1, seed: 0 };
  return { plan: { conditions, entrants, groupSize, rounds }, matches };
}

Deno.test("no slice of the work on 256 bots reads more than a few hundred matches", () => {
  const { plan, matches } = hillOf(256);
  const read = new Set();
  const watched = matches.map((match) => ({
    ...match,
    get group() {
      read.add(match);
      return match.group;
    },
  }));
  const hill = { plan, matches: watched };
  const { autowar } = SYNTAXES;
  for (
    const job of [buildReport(hill, autowar), carryOver(plan, hill, autowar), packMatches(hill)]
  ) {
    const sizes = [];
    for (let done = false; !done; read.clear()) {
      ({ done } = job.next());
      sizes.push(read.size);
    }
    assert.equal(sizes.reduce((a, b) => a + b), matches.length);
    assert.ok(Math.max(...sizes) < 1000);
  }
});

Deno.test("packed matches come back whole, at about a character a round", () => {
  const hills = [
    hillOf(256, { rounds: 15 }),
    hillOf(6, { groupSize: 4, rounds: 2000, most: 50 }),
    hillOf(2, { rounds: 300_000, most: 1000 }),
  ];
  for (const hill of hills) {
    const packed = JSON.parse(JSON.stringify(finish(packMatches(hill))));
    const unpacked = finish(unpackMatches(packed, hill.plan));
    assert.ok(JSON.stringify(unpacked) === JSON.stringify(hill.matches));
  }
  assert.equal(finish(packMatches(hills[0])).matches.length, 32_640 * (3 + 15));
});

Deno.test("a file's match with no rounds costs none of those packed after it", () => {
  const hill = hillOf(9);
  hill.matches[1] = { ...hill.matches[1], results: [], rounds: [] };
  const read = finish(hillInFile(printTournamentFile(hill.plan, undefined, hill.matches))).value;
  assert.deepEqual(finish(unpackMatches(finish(packMatches(read)), read.plan)), hill.matches);
});

Deno.test("damaged packed matches still give a table, and a cut keeps those before it", () => {
  const hill = hillOf(9, { most: 20 });
  const packed = finish(packMatches(hill));
  const unpack = (damage) => finish(unpackMatches({ ...packed, ...damage }, hill.plan));
  assert.deepEqual(unpack({ matches: packed.matches.slice(0, -1) }), hill.matches.slice(0, -1));
  const fields = fc.constantFrom("matches", "results");
  const texts = fc.string({ unit: fc.constantFrom(..."]^z|,;-9x 一龠渀") });
  checkProperty(fc.property(fields, fc.nat(300), texts, (field, at, text) => {
    const matches = unpack({
      [field]: packed[field].slice(0, at) + text + packed[field].slice(at + 1),
    });
    const { standings } = finish(buildReport({ ...hill, matches }, SYNTAXES.autowar));
    assert.ok(standings.every(({ rating }) => Number.isFinite(rating)));
  }));
});

Deno.test("a large file is read back, and a wrong field in it is named", () => {
  const hill = hillOf(80);
  const text = printTournamentFile(hill.plan, undefined, hill.matches);
  assert.deepEqual(finish(hillInFile(text)).value.matches, hill.matches);
  hill.matches[3000].rounds[1] = "x";
  const { diagnostics } = finish(
    hillInFile(printTournamentFile(hill.plan, undefined, hill.matches)),
  );
  assert.equal(diagnostics[0].values.field, "matches.3000.rounds.1");
});

Deno.test("the cycles listed are the clearest of all", () => {
  const { matrix, cycles } = finish(buildReport(hillOf(24, { rounds: 12 }), SYNTAXES.autowar));
  const all = drawGroups(24, 3, 0).flatMap(([a, b, c]) => [[a, b, c], [a, c, b]])
    .map((bots) => ({ bots, wins: bots.map((bot, at) => matrix[bot][bots[(at + 1) % 3]]) }))
    .filter(({ wins }) => wins.every(({ share }) => share > 0.5))
    .map((
      { wins },
    ) => [wins.every(({ sure }) => sure), Math.min(...wins.map(({ share }) => share))])
    .sort((x, y) => y[0] - x[0] || y[1] - x[1]);
  assert.deepEqual(cycles.map(({ sure, share }) => [sure, share]), all.slice(0, 10));
  assert.deepEqual(finish(findCycles([])), []);
});

Deno.test("5,000 equal names become distinct in a few steps each", () => {
  let reads = 0;
  const bot = {
    get name() {
      reads++;
      return "Ant";
    },
  };
  const names = withDistinctNames([...Array(5000).fill(bot), { name: "ant (7)" }])
    .map(({ name }) => name);
  assert.deepEqual(names.slice(5, 7), ["Ant (6)", "Ant (8)"]);
  assert.equal(new Set(names).size, 5001);
  assert.ok(reads < 5 * 5000, `${reads}`);
});
