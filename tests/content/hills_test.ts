import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { hillIn, HILLS } from "../../content/hills/catalog.ts";
import { LOCAL_POOL } from "../../engine/contest/jobs.ts";
import { playHill, reportOf, roundsOf } from "../../engine/contest/tournament/tournament.ts";
import { SYNTAXES } from "../../engine/syntaxes.ts";
import {
  isStale,
  listHills,
  playFolder,
  printStored,
  readFolder,
} from "../../site/hill_folders.ts";

const ROOT = fileURLToPath(new URL("../../content/hills", import.meta.url));

Deno.test("the hills' stored results are fresh: if not, run `deno task hills`", () => {
  assert.deepEqual(HILLS.map(({ id }) => id), listHills(ROOT));
  assert.deepEqual(listHills(ROOT).filter((id) => isStale(ROOT, id)), []);
});

Deno.test("no two bots of a game share a `builtin:` name", () => {
  const names = HILLS.flatMap(({ conditions, bots }) =>
    bots.map(({ id }) => `${conditions.game} ${id}`)
  );
  assert.deepEqual(names.filter((name, index) => names.indexOf(name) !== index), []);
});

for (const stored of HILLS) {
  const syntax = SYNTAXES[stored.conditions.game];

  Deno.test(`${stored.id}: every match is stored whole, and begins as a replay does`, async () => {
    const hill = hillIn(stored, "ru");
    assert.ok(reportOf(hill, syntax).complete);
    const plan = { ...hill.plan, rounds: 2 };
    const { matches } = await playHill(plan, null, syntax, { pool: LOCAL_POOL });
    const firstRounds = (matches) =>
      Object.fromEntries(matches.map((match) => [match.group, roundsOf(match).slice(0, 2)]));
    assert.deepEqual(firstRounds(matches), firstRounds(hill.matches));
  });

  // Other authors' entries fall where they fall, so the rule is for our own bots among themselves.
  Deno.test(`${stored.id}: our own bots are steps worth climbing`, () => {
    const hill = hillIn(stored, "en");
    const entrants = hill.plan.entrants.filter(({ author }) => !author);
    assert.ok(entrants.length >= 8);
    if (stored.groupSize > 2) return;
    const { standings, matrix } = reportOf(hill, syntax);
    const rows = [...standings.keys()]
      .filter((row) => entrants.includes(hill.plan.entrants[standings[row].entrant]));
    const steps = rows.slice(1).map((row, above) => matrix[rows[above]][row].share);
    assert.deepEqual(steps.filter((share) => share < 0.53), []);
    assert.ok(steps.filter((share) => share > 0.95).length <= 2, steps.join(" "));
  });
}

/** A test in a copy of the hills, with a way to add a file to the snakes' duel. */
function folderTest(name, body) {
  Deno.test(name, async () => {
    const root = mkdtempSync(join(tmpdir(), "poligon-hills-"));
    cpSync(ROOT, root, { recursive: true });
    try {
      await body(root, (file, text) => writeFileSync(join(root, file), text));
    } finally {
      rmSync(root, { recursive: true });
    }
  });
}

folderTest("a file is an entry: it makes the hill stale until it has played", async (root, add) => {
  const id = "snakes/duel";
  const chaser = readFileSync(join(root, id, "chaser.snake"), "utf8");
  const cards = chaser.slice(chaser.search(/^card/m));
  add(`${id}/entry.snake`, `\uFEFFname: Entry\r\nauthor: Pupil 1\r\n\r\n${cards}`);
  assert.ok(isStale(root, id));

  const rivals = new Set();
  const play = (batch) => {
    for (const { scenario } of batch) rivals.add(scenario.programs.join().includes("Entry"));
    return LOCAL_POOL.play(batch);
  };
  const { hill, report } = await playFolder(root, id, { pool: { size: 1, play } });
  assert.deepEqual([...rivals], [true]);
  assert.deepEqual(hill.bots.map(({ name }) => name.en), report.standings.map(({ name }) => name));
  assert.equal(hill.bots.find((bot) => bot.id === "entry").author, "Pupil 1");
  for (const [file, text] of printStored(hill)) add(`${id}/${file}`, text);
  assert.equal(isStale(root, id), false);
});

folderTest("a file that cannot enter is named, with the cause", (root, add) => {
  const folder = join(root, "autowar/open");
  for (
    const [file, text, code] of [
      ["ru/walker.aw", "PAUSE", "hill.translation-differs"],
      ["long.aw", "F ".repeat(101), "contest.over-cap"],
      ["broken.aw", "* name: Broken\nG.nowhere", "autowar.undefined-label"],
      ["settings.json", "{}", "shape.missing"],
    ]
  ) {
    add(`autowar/open/${file}`, text);
    assert.throws(() => readFolder(folder), { message: `${join(folder, file)}: ${code}` });
  }
});
