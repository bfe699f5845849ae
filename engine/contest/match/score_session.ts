// Plays the rounds of a live score in a worker, and hands them over as they come.
import { accept, type Parsed } from "../../diagnostic.ts";
import { type Job, JobRunner, type Slice } from "../../job.ts";
import { roundSeed } from "../../random.ts";
import { SLICE_EFFORT } from "../effort.ts";
import type { BattleGames, BattleScenario } from "../game.ts";
import type { RoundOutcome } from "../rounds/batch.ts";
import { CourseRecorder } from "../rounds/course.ts";
import { readBattleScenario } from "../scenario.ts";

export interface ScoreRequest {
  /** Unchecked. Its seed is the match's. */
  scenario: unknown;
  rounds: number;
  /** After this much work, as `Battle.effort` counts it, it stops, even in the middle of a round. */
  effort: number;
}

export interface ScoreSlice {
  /** The rounds that ended since the last slice, each with its course. */
  rounds: RoundOutcome[];
  /** What `resume` takes, or null if there is no more. */
  job: number | null;
}

/** It plays one match at a time: starting another drops the last. */
export class ScoreSession {
  readonly #runner: JobRunner;
  #played: RoundOutcome[] = [];

  constructor(private readonly games: BattleGames, clock: () => number) {
    this.#runner = new JobRunner(clock);
  }

  start({ scenario, rounds, effort }: ScoreRequest): Parsed<ScoreSlice> {
    const read = readBattleScenario(this.games, scenario);
    if (!read.ok) return read;
    this.#played = [];
    return accept(
      this.#handOver(this.#runner.start("score", this.#play(read.value, rounds, effort))),
    );
  }

  resume(job: number): ScoreSlice {
    return this.#handOver(this.#runner.resume(job));
  }

  #handOver(slice: Slice<unknown>): ScoreSlice {
    return { rounds: this.#played.splice(0), job: slice.state === "working" ? slice.job : null };
  }

  *#play(scenario: BattleScenario, rounds: number, effort: number): Job<void> {
    const battle = this.games[scenario.game].start(scenario);
    for (let round = 0; round < rounds; round++) {
      battle.restart(roundSeed(scenario.seed, round));
      const recorder = new CourseRecorder(battle, scenario.programs.length);
      do {
        if (battle.effort >= effort) return;
        yield round / rounds;
        recorder.playFor(SLICE_EFFORT);
      } while (battle.ending === null);
      this.#played.push({ tick: battle.tick, ...battle.standing(), course: recorder.course });
    }
  }
}
