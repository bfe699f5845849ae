// The fixtures are a hill's file and link as version 1 wrote them. They never change.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import {
  decodeHillLink,
  encodeHillLink,
  fitsInLink,
  printTournamentFile,
  readHillFile,
} from "../../../engine/contest/tournament/files.ts";
import { countRounds, playHill, reportOf } from "../../../engine/contest/tournament/tournament.ts";
import { verifyHill } from "../../../engine/contest/tournament/verify.ts";
import { unwrap } from "../../../engine/diagnostic.ts";
import { encodeLinkData } from "../../../engine/links/codec.ts";
import { SYNTAXES } from "../../../engine/syntaxes.ts";
import { checkProperty } from "../../support/property.ts";
import { cancelledWhen, fakePool, shuffledPool, SMALL_FIELD } from "./support.ts";

const syntax = SYNTAXES.autowar;
const fixture = (name) => readFileSync(new URL(`./fixtures/${name}`, import.meta.url), "utf8");
const [FILE, LINK] = [fixture("hill_v1.json"), fixture("hill_v1_link.txt")];
const plain = (value) => JSON.parse(JSON.stringify(value));

function edited(change) {
  const record = JSON.parse(FILE);
  change(record);
  return readHillFile(JSON.stringify(record));
}

Deno.test("a version 1 file and link open with their names, authors and table", async () => {
  const hill = unwrap(readHillFile(FILE));
  assert.deepEqual(unwrap(decodeHillLink(LINK)), hill);
  assert.equal(hill.plan.name, "Club cup · Кубок");
  assert.deepEqual(
    hill.plan.entrants.map(({ author }) => author),
    ["Pupil 1", "Pupil 4", "Ученик 2", "Pupil 3", undefined],
  );
  assert.deepEqual(plain(reportOf(hill, syntax)), JSON.parse(FILE).report);
  const replayed = await verifyHill(hill, syntax, { pool: shuffledPool(2) });
  assert.deepEqual(replayed, { hill, differences: [] });
});

Deno.test("verifying names the rounds that differ, and gives the true results", async () => {
  const forged = unwrap(edited(({ matches: [, match] }) => {
    match.rounds[2] = match.rounds[4] = match.results.push([0, 5, 0]) - 1;
  }));
  const { hill, differences } = await verifyHill(forged, syntax, { pool: shuffledPool(2) });
  const admitted = ["Walker", "Кусака", "Sower", "Copy"];
  const names = forged.matches[1].group.map((entrant) => admitted[entrant]);
  assert.deepEqual(differences, [{ names, rounds: 2, firstRound: 2 }]);
  assert.deepEqual(hill, unwrap(readHillFile(FILE)));
});

Deno.test("verifying plays only what is stored, and a stopped one proves nothing", async () => {
  const partial = unwrap(edited(({ matches }) => {
    matches.length = 2;
    matches[0].rounds.length = 1;
  }));
  const { hill, differences } = await verifyHill(partial, syntax, { pool: shuffledPool(1) });
  assert.deepEqual([countRounds(hill.matches), differences], [7, []]);
  const stopping = cancelledWhen(shuffledPool(1), () => true);
  assert.equal(await verifyHill(unwrap(readHillFile(FILE)), syntax, stopping), null);
});

Deno.test("a match that cannot be this hill's is refused by its number", () => {
  const damages = [
    (match) => match.group = [0, 4],
    (match) => match.group = [1, 1],
    (match) => match.group.reverse(),
    (match, first) => match.group = first.group,
    (match) => match.results[0] = [2, 1, 0],
    (match) => match.results[0].pop(),
    (match) => match.rounds[0] = match.results.length,
  ];
  for (const damage of damages) {
    const [{ code, values }] = edited(({ matches }) => damage(matches[2], matches[0])).diagnostics;
    assert.deepEqual([code, values], ["hill.bad-match", { number: 3 }], String(damage));
  }
});

Deno.test("bots that are left out do not count towards the limit of rounds", () => {
  const withRounds = (rounds) => edited(({ plan }) => plan.rounds = rounds);
  assert.ok(withRounds(166_666).ok);
  assert.equal(withRounds(166_667).diagnostics[0].code, "contest.too-many-rounds");
});

Deno.test("a hill fits in a link exactly when its link opens", () => {
  const hill = unwrap(readHillFile(FILE));
  const named = (length) => ({ ...hill, plan: { ...hill.plan, name: "я".repeat(length) } });
  for (const [length, fits] of [[520_000, true], [525_000, false]]) {
    assert.equal(fitsInLink(named(length)), fits);
    assert.equal(decodeHillLink(encodeHillLink(named(length))).ok, fits);
  }
});

Deno.test("any hill comes back from its file and its link", async () => {
  const words = fc.string({ unit: "grapheme", maxLength: 8 });
  const entrant = fc.record(
    { name: words, author: words, text: fc.nat(4).map((number) => `X=${number}`) },
    { requiredKeys: ["name", "text"] },
  );
  const plans = fc.record({
    name: words,
    conditions: fc.constant({ ...SMALL_FIELD, rules: 1 }),
    entrants: fc.array(entrant, { minLength: 4, maxLength: 6 }),
    groupSize: fc.integer({ min: 2, max: 4 }),
    rounds: fc.integer({ min: 1, max: 4 }),
  });
  const pool = fakePool((programs, seed) => seed % 5 ? seed % programs.length : null);
  await checkProperty(fc.asyncProperty(plans, async (plan) => {
    const { report, ...hill } = await playHill(plan, null, syntax, { pool });
    const file = printTournamentFile(plan, report, hill.matches);
    for (const read of [readHillFile(file), decodeHillLink(encodeHillLink(hill))]) {
      assert.deepEqual(plain(unwrap(read)), plain(hill));
      assert.deepEqual(reportOf(read.value, syntax), report);
    }
  }));
});

function pathsIn(value, path = []) {
  const inner = value && typeof value === "object" ? Object.entries(value) : [];
  return inner.flatMap(([key, part]) => [[...path, key], ...pathsIn(part, [...path, key])]);
}

Deno.test("a damaged hill is refused, or gives a sound table that can be verified", async () => {
  const { report: _, ...sound } = JSON.parse(FILE);
  const values = fc.oneof(
    fc.integer({ min: -2, max: 7 }),
    fc.constantFrom(undefined, 0.5, 1e-320, 1e300, "", "F", "snakes", []),
    fc.jsonValue({ maxDepth: 2 }),
  );
  const damages = fc.array(fc.tuple(fc.constantFrom(...pathsIn(sound)), values), { maxLength: 3 });
  const pool = fakePool(() => 0);
  await checkProperty(
    fc.asyncProperty(damages, async (changes) => {
      const record = structuredClone(sound);
      for (const [path, value] of changes) {
        const parent = path.slice(0, -1).reduce((part, key) => part?.[key], record);
        if (parent && typeof parent === "object") parent[path.at(-1)] = value;
      }
      const read = readHillFile(JSON.stringify(record));
      assert.equal(decodeHillLink(encodeLinkData({ kind: "hill", hill: record })).ok, read.ok);
      if (!read.ok) return assert.equal(read.diagnostics[0].severity, "error");
      const gameSyntax = SYNTAXES[read.value.plan.conditions.game];
      for (const { rating, share } of reportOf(read.value, gameSyntax).standings) {
        assert.ok(Number.isFinite(rating) && share.value >= 0 && share.value <= 1);
      }
      assert.ok(await verifyHill(read.value, gameSyntax, { pool }));
    }),
    500,
  );
});
