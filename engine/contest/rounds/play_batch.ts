import { unwrap } from "../../diagnostic.ts";
import type { Job } from "../../job.ts";
import { roundSeed } from "../../random.ts";
import type { Battle, BattleGames } from "../game.ts";
import { type Batch, EFFORT_PER_MILLISECOND, type Outcome, type PlayedBatch } from "./batch.ts";
import { packOutcomes } from "./packed_outcomes.ts";

const SLICE_EFFORT = EFFORT_PER_MILLISECOND;

/** Short enough that an army cannot outgrow its slice by much. */
const STRIDE_TICKS = 50;

export function* playBatch(games: BattleGames, batch: Batch): Job<PlayedBatch> {
  const played: PlayedBatch = { outcomes: [], effort: 0 };
  let sliceEnd = SLICE_EFFORT;
  for (const [index, series] of batch.entries()) {
    const game = games[series.scenario.game];
    const scenario = unwrap(game.readScenario(series.scenario));
    const battle = game.start(scenario);
    const outcomes: Outcome[] = [];
    while (outcomes.length < series.rounds) {
      battle.restart(roundSeed(scenario.seed, series.firstRound + outcomes.length));
      do {
        played.effort += playStride(battle, scenario.programs.length);
        if (played.effort < sliceEnd) continue;
        sliceEnd = played.effort + SLICE_EFFORT;
        yield (index + outcomes.length / series.rounds) / batch.length;
      } while (battle.ending === null);
      const { winner, sizes, scores } = battle.standing();
      outcomes.push({ tick: battle.tick, winner, sizes, scores });
    }
    played.outcomes.push(packOutcomes(outcomes));
  }
  return played;
}

/** Plays a few ticks and returns the effort. */
function playStride(battle: Battle, teams: number): number {
  battle.playTo(battle.tick + STRIDE_TICKS);
  let population = 1;
  for (let team = 0; team < teams; team++) population += battle.sizeOf(team);
  return population * STRIDE_TICKS;
}
