import assert from "node:assert/strict";
import { autowarSyntax } from "../../../engine/autowar/syntax.ts";
import { withDistinctNames } from "../../../engine/contest/entrant.ts";
import { LOCAL_POOL } from "../../../engine/contest/jobs.ts";
import { playMatch } from "../../../engine/contest/match/match.ts";
import {
  printTournamentCsv,
  printTournamentFile,
  readTournamentFile,
} from "../../../engine/contest/tournament/files.ts";
import { checkPlan, MAX_ENTRANTS } from "../../../engine/contest/tournament/plan.ts";
import { playRoundRobin } from "../../../engine/contest/tournament/tournament.ts";
import { unwrap } from "../../../engine/diagnostic.ts";
import { snakesSyntax } from "../../../engine/snakes/syntax.ts";
import {
  cancelledWhen,
  CHASER,
  fakePool,
  NIBBLER,
  shuffledPool,
  SMALL_FIELD,
  SNAKES,
} from "./support.ts";

const entrantsOf = (texts) => Object.entries(texts).map(([name, text]) => ({ name, text }));

const snakePlan = {
  conditions: SNAKES,
  entrants: entrantsOf({ Idle: "", Chaser: CHASER, Nibbler: NIBBLER, Twin: CHASER, Dozy: "" }),
  groupSize: 2,
  rounds: 10,
};

const play = (plan, options = { pool: LOCAL_POOL }) => playRoundRobin(plan, snakesSyntax, options);

function playRigged(entrants, winnerOf, terms) {
  const plan = { conditions: SMALL_FIELD, entrants, groupSize: 2, rounds: 20, ...terms };
  return playRoundRobin(plan, autowarSyntax, { pool: fakePool(winnerOf) });
}

Deno.test("every group of two, three or four meets once, on any number of workers", async () => {
  for (const [groupSize, matches, matchesEach] of [[2, 10, 4], [3, 10, 6], [4, 5, 4]]) {
    const plan = { ...snakePlan, groupSize };
    const report = await play(plan);
    assert.equal(report.rounds, matches * plan.rounds);
    for (const { wins, draws, losses } of report.standings) {
      assert.equal(wins + draws + losses, matchesEach * plan.rounds);
    }
    assert.deepEqual(report.standings.slice(0, 2).map(({ name }) => name).sort(), [
      "Chaser",
      "Twin",
    ]);
    assert.deepEqual(await play(plan, { pool: shuffledPool(5) }), report);
  }
});

Deno.test("a cell of the matrix is the match of those two", async () => {
  const { standings, matrix } = await play(snakePlan);
  const [chaser, nibbler] = [1, 2].map((bot) => standings.findIndex((row) => row.entrant === bot));
  const scenario = { ...SNAKES, programs: [CHASER, NIBBLER] };
  const { teams } = await playMatch({ scenario, rounds: 10 }, { pool: LOCAL_POOL });
  assert.ok(Math.abs(matrix[chaser][nibbler].share - teams[0].share.value) < 1e-9);
  assert.ok(Math.abs(matrix[nibbler][chaser].share - teams[1].share.value) < 1e-9);
  assert.equal(matrix[chaser][chaser], null);
});

Deno.test("rock, paper and scissors share first place and make a cycle", async () => {
  const beats = { L: "RP", R: "BP", B: "LP", P: "" };
  const { standings, cycles } = await playRigged(
    entrantsOf({ Loser: "P", Rock: "L", Scissors: "R", Paper: "B" }),
    ([first, second]) => beats[first].includes(second) ? 0 : 1,
  );
  assert.deepEqual(standings.map(({ rank }) => rank), [1, 1, 1, 4]);
  assert.deepEqual(
    cycles.map(({ bots, sure }) => [...bots.map((bot) => standings[bot].name), sure]),
    [["Rock", "Scissors", "Paper", true]],
  );
});

Deno.test("a strict order has no cycle, and a bot with an error or over the cap is excluded", async () => {
  const { standings, cycles, excluded } = await playRigged(
    entrantsOf({ One: "P", Broken: "G.x", Three: "P P P", Long: "P P P P", Two: "P P" }),
    ([first, second]) => first.length > second.length ? 0 : 1,
    { cap: 3 },
  );
  assert.deepEqual(standings.map(({ name }) => name), ["Three", "Two", "One"]);
  assert.deepEqual(cycles, []);
  assert.deepEqual(excluded.map(({ name, reason }) => [name, reason.code]), [
    ["Broken", "autowar.undefined-label"],
    ["Long", "contest.over-cap"],
  ]);
});

Deno.test("equal names are numbered, without taking a name that another bot has", () => {
  const bots = ["Ant", "ant ", "Ant (2)", "Ant"].map((name) => ({ name }));
  assert.deepEqual(withDistinctNames(bots).map(({ name }) => name), [
    "Ant",
    "ant (3)",
    "Ant (2)",
    "Ant (4)",
  ]);
});

Deno.test("a cancelled tournament keeps the rounds that were played", async () => {
  const cut = await play(snakePlan, cancelledWhen(LOCAL_POOL, ({ rounds }) => rounds >= 30));
  assert.ok(!cut.complete && cut.rounds >= 30 && cut.rounds < cut.plannedRounds);
  const played = cut.standings.reduce((all, row) => all + row.wins + row.draws + row.losses, 0);
  assert.equal(played, 2 * cut.rounds);
});

Deno.test("too few bots, too many, and too many rounds are refused", () => {
  const codeFor = (count, terms) => {
    const entrants = Array.from({ length: count }, (_, name) => ({ name: `${name}`, text: "" }));
    return checkPlan({ ...snakePlan, entrants, ...terms }, snakesSyntax).diagnostics[0]?.code;
  };
  assert.equal(codeFor(3, { groupSize: 4 }), "contest.too-few");
  assert.equal(codeFor(MAX_ENTRANTS), undefined);
  assert.equal(codeFor(MAX_ENTRANTS + 1), "contest.too-many");
  assert.equal(codeFor(MAX_ENTRANTS, { groupSize: 4 }), "contest.too-many-rounds");
});

Deno.test("the JSON is enough to play it again, and says when it is something else", async () => {
  const plan = { ...snakePlan, conditions: { ...SNAKES, choice: "best", ticks: 99 }, cap: 1 };
  const file = printTournamentFile(plan, await play(plan));
  const again = await play(unwrap(readTournamentFile(file)));
  assert.deepEqual(JSON.parse(JSON.stringify(again)), JSON.parse(file).report);

  const codeOf = (text) => readTournamentFile(text).diagnostics[0].code;
  assert.equal(codeOf("{}"), "contest.not-a-tournament");
  assert.equal(codeOf(file.replace('"version":1', '"version":2')), "contest.newer-tournament");
  assert.equal(codeOf(file.replace('"groupSize":2', '"groupSize":9')), "shape.wrong-value");
});

Deno.test("in the CSV a name stays text", async () => {
  const cells = {
    "=1+1": `"'=1+1"`,
    "@SUM(A1)": `"'@SUM(A1)"`,
    "1-2": `"'1-2"`,
    'Уж, "he"': `"Уж, ""he"""`,
    "a;=1": `"a;'=1"`,
    "a\x1B[2J\u202E\r\nb": `"a\uFFFD[2J\uFFFD  b"`,
  };
  const entrants = Object.keys(cells).map((name) => ({ name, text: "P" }));
  const csv = printTournamentCsv(await playRigged(entrants, () => null));
  const [header, first] = csv.split("\r\n");
  assert.equal(
    header,
    `\uFEFFrank,name,rating,score,share,wins,draws,losses,${Object.values(cells)}`,
  );
  assert.equal(first, `1,"'=1+1",1500,50,0.5,0,100,0,,0.5,0.5,0.5,0.5,0.5`);
});
