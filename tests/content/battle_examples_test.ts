import assert from "node:assert/strict";
import { textIn } from "../../content/examples/example.ts";
import { unwrap } from "../../engine/diagnostic.ts";
import { BATTLE_GAMES } from "../../engine/games.ts";
import { roundSeed } from "../../engine/random.ts";
import { LANGUAGES } from "../../platform/language.ts";
import { examplesOf } from "./pieces.ts";

function runOf(example, lang) {
  const game = BATTLE_GAMES[example.game];
  const programs = example.sides.map(({ text }) => textIn(text, lang));
  const read = (changes) =>
    unwrap(game.readScenario({ ...example.options, ...changes, game: game.id, programs }));
  const played = (scenario, tick = scenario.ticks) => {
    const battle = game.start(scenario);
    battle.playTo(tick);
    return battle;
  };
  return {
    result: (tick, changes) => played(read(changes), tick).result(),
    steps() {
      const battle = game.start(read());
      const steps = [];
      for (let step; (step = battle.playStep());) steps.push(step);
      return steps;
    },
    match(rounds = example.rounds, changes) {
      const scenario = read(changes);
      const wins = programs.map(() => 0);
      const scores = programs.map(() => 0);
      for (let round = 0; round < rounds; round++) {
        const standing = played({ ...scenario, seed: roundSeed(scenario.seed, round) }).standing();
        if (standing.winner !== null) wins[standing.winner]++;
        standing.scores.forEach((score, team) => scores[team] += score);
      }
      return { wins, scores };
    },
  };
}

for (const section of ["guide", "autowar", "snakes"]) {
  for (const [id, example] of await examplesOf(section)) {
    Deno.test(`the example ${id} does what the text says, in both languages`, () => {
      const claims = Object.entries(example.claims);
      assert.ok(claims.length > 0, "it makes no claim");
      const runs = LANGUAGES.map((lang) => runOf(example, lang));
      assert.deepEqual(runs[0].result(), runs[1].result());
      for (const [claim, holds] of claims) runs.forEach((run) => assert.ok(holds(run), claim));
    });
  }
}
