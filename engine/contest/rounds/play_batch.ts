import { unwrap } from "../../diagnostic.ts";
import type { Job } from "../../job.ts";
import { roundSeed } from "../../random.ts";
import type { Battle, BattleGame } from "../game.ts";
import { type Batch, EFFORT_PER_MILLISECOND, type Outcome, type PlayedBatch } from "./batch.ts";

const SLICE_EFFORT = EFFORT_PER_MILLISECOND;

/** Short enough that an army cannot outgrow its slice by much. */
const STRIDE_TICKS = 50;

export function* playBatch(game: BattleGame, batch: Batch): Job<PlayedBatch> {
  const scenario = unwrap(game.readScenario(batch.scenario));
  const battle = game.start(scenario);
  const outcomes: Outcome[] = [];
  let effort = 0;
  let sliceEnd = SLICE_EFFORT;
  while (outcomes.length < batch.rounds) {
    battle.restart(roundSeed(scenario.seed, batch.firstRound + outcomes.length));
    do {
      effort += playStride(battle, scenario.programs.length);
      if (effort < sliceEnd) continue;
      sliceEnd = effort + SLICE_EFFORT;
      yield outcomes.length / batch.rounds;
    } while (battle.ending === null);
    const { winner, sizes, scores } = battle.standing();
    outcomes.push({ tick: battle.tick, winner, sizes, scores });
  }
  return { outcomes, effort };
}

/** Plays a few ticks and returns the effort. */
function playStride(battle: Battle, teams: number): number {
  battle.playTo(battle.tick + STRIDE_TICKS);
  let population = 1;
  for (let team = 0; team < teams; team++) population += battle.sizeOf(team);
  return population * STRIDE_TICKS;
}
