// The review that a page asks for, of the bots of a first visit and in the heaviest battles.
import { QUICK_REVIEW } from "../engine/contest/coach/review.ts";
import type { BattleGameId } from "../engine/descriptors.ts";
import { unwrap } from "../engine/diagnostic.ts";
import { BATTLE_GAMES } from "../engine/games.ts";
import { finish } from "../engine/job.ts";
import { BATTLE_VIEWS } from "../features/games.ts";
import { measureRates } from "./measure.ts";

const BATTLES: [BattleGameId, string, object][] = [
  ["autowar", "biter caller", {}],
  ["autowar", "champion relay", { size: 40 }],
  ["snakes", "chaser nibbler", {}],
  ["snakes", "champion opener cutter chaser", {}],
];

for (const [id, bots, settings] of BATTLES) {
  const game = BATTLE_GAMES[id];
  const programs = bots.split(" ")
    .map((name) => BATTLE_VIEWS[id].builtIns.find((bot) => bot.id === name)!.text.en);
  const scenario = unwrap(game.readScenario({ game: id, programs, ...settings }));
  let rounds = 0;
  const [rate] = measureRates(() => {
    rounds = finish(game.review(scenario, QUICK_REVIEW)).rounds;
    return 1;
  });
  console.log(`${id}, ${bots}: ${rounds} rounds in ${Math.round(1000 / rate)} ms`);
}
