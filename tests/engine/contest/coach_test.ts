import assert from "node:assert/strict";
import { readSource } from "../../../engine/autowar/syntax.ts";
import { QUICK_REVIEW } from "../../../engine/contest/coach/review.ts";
import { momentOf } from "../../../engine/contest/game.ts";
import { sum } from "../../../engine/contest/rounds/batch.ts";
import { BATTLE_GAMES } from "../../../engine/games.ts";
import { roundSeed } from "../../../engine/random.ts";
import { army, builtIn, PLANTED, reviewOf, scenarioOf } from "./coach_support.ts";

/** Team 0's wins, losses and total score, by fast play. */
function resultOf(scenario, rounds = 100) {
  const battle = BATTLE_GAMES[scenario.game].start(scenario);
  const result = { wins: 0, losses: 0, score: 0 };
  for (let round = 0; round < rounds; round++) {
    battle.restart(roundSeed(0, round));
    battle.playTo(Infinity);
    const { winner, scores } = battle.standing();
    result.wins += winner === 0;
    result.losses += scores[0] < Math.max(...scores);
    result.score += scores[0];
  }
  return result;
}

/** The example's step, those after it, and how the round ends. */
function replay(scenario, { seed, moment }) {
  const battle = BATTLE_GAMES[scenario.game].start({ ...scenario, seed });
  battle.playTo(moment.tick);
  while (battle.step < moment.step) battle.playStep();
  assert.deepEqual(momentOf(battle), moment);
  const [step, ...later] = Array.from({ length: 100 }, () => battle.playStep()).filter(Boolean);
  battle.playTo(Infinity);
  return { step, later, winner: battle.standing().winner };
}

function placeOf(game, text, part) {
  if (typeof part !== "number") return part;
  if (game === "snakes") return part + 1;
  return text.slice(0, readSource(text).commands[part].span.from).split("\n").length;
}

const kindsOf = ({ findings }) => findings.map(({ kind }) => kind);

for (const [game, flaws] of Object.entries(PLANTED)) {
  for (const { kind, place, bot, cured, opponent, shows } of flaws) {
    Deno.test(`${game}: "${kind}" is named first, is shown, and goes when cured`, () => {
      const [before, after] = [bot, cured]
        .map((text) => scenarioOf(game, [text, builtIn(game, opponent)]));
      const [first] = reviewOf(before).findings;
      assert.deepEqual([first?.kind, placeOf(game, bot, first?.part)], [kind, place]);

      const { step, later, winner } = replay(before, first.example);
      assert.ok(shows(step, later), JSON.stringify(step));
      assert.ok(first.example.isLost && winner === 1);
      assert.equal(kind === "no-attacks" ? step.target.robot : step.actor, first.example.actor);
      if (!kind.startsWith("un") && first.part !== null) {
        assert.equal(step.command ?? step.card, first.part);
      }

      assert.ok(!kindsOf(reviewOf(after)).includes(kind));
      assert.ok(resultOf(after).score > 1.05 * resultOf(before).score);
    });
  }
}

Deno.test("of two flaws, curing the one that is named first wins more", () => {
  const bot = (jumps, misses) => {
    const body = Array.from(
      { length: 24 },
      (_, at) => `F.bump ${at < jumps ? `G.n${at}\nn${at}:` : ""} ${at < misses ? "A" : ""}`,
    );
    return scenarioOf("autowar", [
      army({ walk: `${body.join(" ")} R.bump G.walk` }),
      builtIn("autowar", "biter"),
    ]);
  };
  for (const [jumps, misses, order] of [[12, 1, "jumping"], [1, 3, "missing"]]) {
    assert.equal(kindsOf(reviewOf(bot(jumps, misses)))[0], order);
    const [noJumps, noMisses] = [bot(0, misses), bot(jumps, 0)].map((one) => resultOf(one).wins);
    assert.equal(noJumps > noMisses ? "jumping" : "missing", order);
  }
});

Deno.test("the champions raise no alarm", () => {
  const fields = {
    autowar: ["walker", "sentry", "relay", "champion", "relay sower sentry", ""],
    snakes: ["drifter", "nibbler", "chaser", "opener", "champion", "opener cutter chaser"],
  };
  for (const [game, lineUps] of Object.entries(fields)) {
    for (const lineUp of lineUps) {
      const programs = `champion ${lineUp}`.match(/\w+/g).map((id) => builtIn(game, id));
      assert.deepEqual(kindsOf(reviewOf(scenarioOf(game, programs))), [], `${game} ${lineUp}`);
    }
  }
});

Deno.test("a review plays a match's rounds, whatever the scenario's seed", () => {
  for (const [game, ids] of [["autowar", ["biter", "caller"]], ["snakes", ["chaser", "cutter"]]]) {
    const scenario = scenarioOf(game, ids.map((id) => builtIn(game, id)));
    const review = reviewOf(scenario, { rounds: 12 });
    const { wins, losses, score } = resultOf(scenario, 12);
    assert.deepEqual([review.rounds, review.wins, review.losses], [12, wins, losses]);
    if (game === "snakes") assert.equal(review.profile.length, score);
    assert.deepEqual(reviewOf({ ...scenario, seed: 77 }, { rounds: 12 }), review);
  }
});

Deno.test("an army's energy adds up over the rounds", () => {
  const { profile } = reviewOf(scenarioOf("autowar", ["A", "P"]), { rounds: 3 });
  assert.equal(profile.sources.start, 150);
  assert.equal(sum(Object.values(profile.sinks)), 150);
  assert.deepEqual([profile.commands[0].runs, profile.deaths], [75, 3]);
});

Deno.test("a card that is off, or that waits for enemies in a practice run, is not blamed", () => {
  const { bot } = PLANTED.snakes.find(({ kind }) => kind === "unmatched");
  const off = bot.replace(/(card and[^]*)card and/, "$1card and (off)");
  for (const programs of [[bot], [off, builtIn("snakes", "chaser")]]) {
    const kinds = kindsOf(reviewOf(scenarioOf("snakes", programs)));
    assert.ok(kinds.length > 0 && !kinds.includes("unmatched"), kinds.join());
  }
});

Deno.test("an endless battle is cut short, in slices whose progress only grows", () => {
  const scenario = scenarioOf("autowar", [army()], { size: 40, ticks: 1_000_000 });
  const job = BATTLE_GAMES.autowar.review(scenario, QUICK_REVIEW);
  const shares = [];
  let slice;
  while (!(slice = job.next()).done) shares.push(slice.value);
  assert.deepEqual([slice.value.rounds, slice.value.cutShort], [4, 4]);
  assert.ok(shares.length > 100 && shares.length < 200 && shares.at(-1) === 1);
  assert.deepEqual(shares, shares.toSorted((a, b) => a - b));
});

Deno.test("a battle in which nothing can happen gives plain numbers", () => {
  const scenarios = [
    scenarioOf("autowar", ["F", "F"], { ticks: 0 }),
    scenarioOf("autowar", ["F", "F"], { robots: [{ team: 1, x: 0, y: 0, facing: "N" }] }),
    scenarioOf("snakes", ["", ""], { ticks: 0 }),
    scenarioOf("snakes", ["", ""], { snakes: [[[0, 0]], [[3, 3], [3, 4]]] }),
  ];
  for (const scenario of scenarios) {
    const review = reviewOf(scenario);
    assert.deepEqual(review.findings, []);
    assert.deepEqual(JSON.parse(JSON.stringify(review)), review);
  }
});
