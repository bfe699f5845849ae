import assert from "node:assert/strict";
import { AUTOWAR_BOTS } from "../../../content/hills/autowar/built_ins.ts";
import { SNAKE_BOTS } from "../../../content/hills/snakes/built_ins.ts";
import { LOCAL_POOL } from "../../../engine/contest/jobs.ts";
import { playMatch } from "../../../engine/contest/match/match.ts";
import { finish } from "../../../engine/job.ts";
import { readLevel } from "../../../engine/levels/format.ts";
import { gradeProgram } from "../../../engine/levels/grade.ts";
import { asMatch, WINNING_SHARE } from "../../../engine/levels/match.ts";
import { WORDS } from "./support.ts";

const textIn = (bots) => (id) => bots.find((bot) => bot.id === id).text.en;
const [robot, snake] = [AUTOWAR_BOTS, SNAKE_BOTS].map(textIn);

function matchLevel(game, opponents, rounds, { seed = 1, barred = [], ...rest } = {}) {
  return {
    game,
    ...WORDS,
    hints: [],
    start: "",
    opponents: opponents.map((text) => ({ name: "Rival", text })),
    options: {},
    ...asMatch({ seed, barred }, rounds),
    ...rest,
  };
}

const grade = (level, text) => finish(gradeProgram(level, text)).value;
const match = (game, programs, rounds, seed = 1) =>
  playMatch({ scenario: { game, seed, programs }, rounds }, { pool: LOCAL_POOL });

for (
  const [game, programs, passed, lead] of [
    ["autowar", [robot("sower"), robot("walker")], true, "sure"],
    ["autowar", [robot("walker"), robot("sower")], false, "none"],
    ["snakes", [snake("champion"), "", snake("nibbler"), ""], true, "sure"],
    // Beating two of three opponents is not enough.
    ["snakes", [snake("nibbler"), "", snake("champion"), ""], false, "none"],
  ]
) {
  Deno.test(`a level plays the rounds of a match: ${game}, a lead that is ${lead}`, async () => {
    const level = matchLevel(game, programs.slice(1), 40);
    const graded = grade(level, programs[0]);
    const { teams, firstRounds } = await match(game, programs, 40);
    assert.deepEqual([graded.passed, graded.match.lead], [passed, lead]);
    const { shares, rival } = graded.match;
    assert.equal(shares[rival], Math.max(...shares.slice(1)));
    teams.forEach(({ share }, team) =>
      assert.ok(Math.abs(share.value - graded.match.shares[team]) < 1e-9)
    );
    assert.deepEqual(
      graded.trials.map(({ missed, end }, trial) => [level.trials[trial].seed, !missed, end]),
      firstRounds.map(({ seed, winner, tick }) => [seed, winner === 0, tick]),
    );
  });
}

Deno.test("winning a few rounds is a lead, but not a sure one", () => {
  const { passed, match } = grade(matchLevel("autowar", [robot("walker")], 2), robot("sower"));
  assert.deepEqual([passed, match.lead, match.shares], [false, "unsure", [1, 0]]);
});

Deno.test("a significant lead that is narrow does not pass", async () => {
  // Among enough seeds a snake significantly beats itself, as a lucky edit would.
  const text = snake("nibbler");
  for (let seed = 1; seed <= 400; seed++) {
    const graded = grade(matchLevel("snakes", [text], 400, { seed }), text);
    const [share] = graded.match.shares;
    if (share < 0.515 || share >= WINNING_SHARE) continue;
    if ((await match("snakes", [text, text], 400, seed)).verdict.kind !== "better") continue;
    return assert.deepEqual([graded.passed, graded.match.lead], [false, "unsure"]);
  }
  assert.fail("No seed gave such a lead");
});

Deno.test("a barred program does not pass under other comments and labels, but an edit does", () => {
  const barred = [{ name: "Ours", text: "go: F.hit G.go\nhit: A.turn G.hit\nturn: R G.go" }];
  const level = matchLevel("autowar", ["P"], 20, { barred });
  const renamed = "* Mine\na: FORWARD.b GOTO.a\nb: A.c\nG.b\nc: R G.a";
  const { passed, stars, match } = grade(level, renamed);
  assert.deepEqual([passed, stars, match.lead, match.copyOf], [false, [], "sure", "Ours"]);
  assert.ok(grade(level, renamed.replace("R G", "L G")).passed);
  assert.ok(!grade({ ...level, cap: 5 }, renamed.replace("R G", "L G")).passed);
});

Deno.test("a level from outside cannot be a match", () => {
  const { match, ...level } = matchLevel("snakes", [""], 2);
  assert.ok(readLevel(level).ok);
  assert.ok(!readLevel({ ...level, match }).ok);
});
