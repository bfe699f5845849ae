import assert from "node:assert/strict";
import * as fc from "fast-check";
import { readLines, writeLines } from "../../../engine/autowar/breeder_lines.ts";
import { mutate } from "../../../engine/autowar/breeder_mutations.ts";
import { BREEDERS } from "../../../engine/breeders.ts";
import { withDistinctNames } from "../../../engine/contest/entrant.ts";
import {
  printTournamentCsv,
  printTournamentFile,
  readTournamentFile,
} from "../../../engine/contest/tournament/files.ts";
import { unwrap } from "../../../engine/diagnostic.ts";
import { Random } from "../../../engine/random.ts";
import { runScenario } from "../../../engine/run_scenario.ts";
import { checkProperty } from "../../support/property.ts";
import { BITER, CHASER, SMALL_FIELD, SNAKES } from "./support.ts";

const awkwardName = fc.string({
  unit: fc.constantFrom(..."aAя1 (2)=+-@\"',;\t\r\n"),
  maxLength: 6,
});

const plan = fc.record({
  conditions: fc.constant(SNAKES),
  entrants: fc.array(fc.record({ name: awkwardName, text: fc.string({ unit: "binary" }) })),
  groupSize: fc.integer({ min: 2, max: 4 }),
  rounds: fc.integer({ min: 1, max: 1_000_000 }),
});

Deno.test("a tournament's file gives back its plan", () => {
  checkProperty(fc.property(plan, (plan) => {
    const read = unwrap(readTournamentFile(printTournamentFile(plan, {})));
    assert.deepEqual(read, structuredClone(plan));
  }));
});

Deno.test("a damaged tournament's file is read or refused, and never throws", () => {
  const field = fc.constantFrom("conditions", "entrants", "groupSize", "rounds", "cap");
  checkProperty(fc.property(plan, field, fc.jsonValue(), fc.nat(), (plan, field, value, cut) => {
    const file = printTournamentFile({ ...plan, [field]: value }, {});
    const read = readTournamentFile(file);
    assert.ok(read.ok || read.diagnostics[0].code.startsWith("shape."));
    assert.equal(readTournamentFile(file.slice(0, cut % (file.length - 1))).ok, false);
  }));
});

Deno.test("any names come out distinct, and one that was unique stays as it was", () => {
  const name = fc.constantFrom("a", "A", "a (2)", "a (3)", "a (2) (2)", "b");
  checkProperty(fc.property(fc.array(name), (names) => {
    const distinct = withDistinctNames(names.map((name) => ({ name }))).map(({ name }) => name);
    assert.equal(new Set(distinct.map((name) => name.toLowerCase())).size, names.length);
    const lower = names.map((name) => name.toLowerCase());
    lower.forEach((name, at) =>
      lower.indexOf(name) === at && assert.equal(distinct[at], names[at])
    );
  }));
});

Deno.test("no cell of the CSV starts a formula, whatever separator a spreadsheet expects", () => {
  checkProperty(
    fc.property(awkwardName, (name) => {
      const figures = {
        rank: 1,
        rating: 1,
        score: 1,
        share: { value: 1 },
        wins: 1,
        draws: 0,
        losses: 0,
      };
      const csv = printTournamentCsv({ standings: [{ name, ...figures }], matrix: [[null]] });
      const commaCells = csv.match(/"(?:[^"]|"")*"/g);
      for (const cell of [...commaCells, ...csv.split(/[;\t\r\n]/)]) {
        assert.doesNotMatch(cell, /^[\s"]*[-=+@]/);
      }
    }),
    500,
  );
});

Deno.test("tidying an AutoWar program does not change how it plays", () => {
  const { layOut, simplifications, syntax } = BREEDERS.autowar;
  const play = ({ text }) =>
    unwrap(runScenario({ ...SMALL_FIELD, programs: [text, BITER] })).robots
      .map(({ pc: _pc, stack: _stack, ...robot }) => robot);
  checkProperty(
    fc.property(fc.nat(), (seed) => {
      const random = new Random(seed);
      let candidate = { text: BITER, locked: [] };
      for (let step = 0; step < 30; step++) {
        // The breeder's own `mutate` would leave nothing to tidy.
        const mutant = writeLines(mutate(readLines(candidate), random, 100));
        if (syntax.parse(mutant.text).ok) candidate = mutant;
      }
      const [tidied] = simplifications(candidate);
      assert.deepEqual(play(layOut(tidied(), BITER)), play(candidate));
    }),
    40,
  );
});

const STARTS = {
  autowar: { text: BITER, partsOf: (text) => text.split("\n") },
  snakes: { text: CHASER, partsOf: (text) => unwrap(BREEDERS.snakes.syntax.parse(text)).cards },
};

for (const [game, { text, partsOf }] of Object.entries(STARTS)) {
  Deno.test(`${game}: no mutation or pruning touches what is locked`, () => {
    const breeder = BREEDERS[game];
    const lockedIn = ({ text, locked }) => locked.map((part) => partsOf(text)[part]);
    checkProperty(
      fc.property(fc.nat(), fc.subarray(breeder.parts(text)), (seed, locked) => {
        const random = new Random(seed);
        let candidate = { text, locked };
        const expected = lockedIn(candidate);
        for (let step = 0; step < 20; step++) {
          const next = step % 5 === 4
            ? random.pick(breeder.simplifications(candidate))?.() ?? candidate
            : breeder.mutate(candidate, random);
          if (breeder.syntax.parse(next.text).ok) candidate = next;
          assert.deepEqual(lockedIn(candidate), expected);
        }
      }),
      40,
    );
  });
}
