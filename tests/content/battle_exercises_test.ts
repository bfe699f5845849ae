import assert from "node:assert/strict";
import { textIn } from "../../content/examples/example.ts";
import { ArenaSession } from "../../engine/contest/timeline/arena_session.ts";
import { unwrap } from "../../engine/diagnostic.ts";
import { BATTLE_GAMES } from "../../engine/games.ts";
import { mark } from "../../features/levels/report.tsx";
import { playBattleTrials } from "../../features/levels/trials.ts";
import { LANGUAGES } from "../../platform/language.ts";
import { exercisesOf } from "./pieces.ts";

function play(scenario) {
  const session = new ArenaSession(BATTLE_GAMES, () => 0);
  unwrap(session.load(scenario));
  return session.playOut().value;
}

async function check(exercise, text, lang) {
  const { trials, needed = trials.length, cap = null } = exercise;
  return mark(await playBattleTrials(exercise, textIn(text, lang), lang, play), { needed, cap });
}

for (const section of ["autowar", "snakes"]) {
  for (const [id, exercise] of await exercisesOf(section)) {
    Deno.test(`the exercise ${id} fails as it starts and passes with its solution`, async () => {
      assert.ok(exercise.trials.length >= 3, "it needs several trials");
      assert.ok(exercise.hints.length > 0, "it needs a hint");
      for (const lang of LANGUAGES) {
        const start = await check(exercise, exercise.start, lang);
        const solution = await check(exercise, exercise.solution, lang);
        assert.equal(start.solved, false, `the start in ${lang}`);
        assert.ok(solution.solved, `the solution in ${lang}: ${JSON.stringify(solution)}`);
      }
    });
  }
}
