import { transfer } from "comlink";
import type { Parsed } from "../../diagnostic.ts";
import { JobRunner, type Slice } from "../../job.ts";
import { QUICK_REVIEW } from "../coach/review.ts";
import type { Review } from "../coach/types.ts";
import { type BattleGames, type BattleScenario, type GameTypes, type Moment } from "../game.ts";
import { readBattleScenario } from "../scenario.ts";
import { Playhead } from "./playhead.ts";
import { Summarizer } from "./summarizer.ts";
import { Timeline } from "./timeline.ts";
import type { BattleSummary, Frame, PlayheadMove } from "./types.ts";

/** The worker's side of one arena. Each call does a slice of work, and the page pulls the rest. */
export class ArenaSession {
  readonly #games: BattleGames;
  readonly #jobs: JobRunner;
  #timeline!: Timeline<GameTypes>;
  #playhead!: Playhead<GameTypes>;
  #summarizer!: Summarizer<GameTypes>;

  constructor(games: BattleGames, clock: () => number) {
    this.#games = games;
    this.#jobs = new JobRunner(clock);
  }

  /** Comes before any other call. A bad scenario leaves the last good one in place. */
  load(data: unknown): Parsed<BattleScenario> {
    const read = readBattleScenario(this.#games, data);
    if (!read.ok) return read;
    this.#jobs.clear();
    this.#timeline = new Timeline(this.#games[read.value.game], read.value);
    this.#playhead = new Playhead(this.#timeline);
    this.#summarizer = new Summarizer(this.#timeline);
    return read;
  }

  move(move: PlayheadMove): Slice<Frame> {
    const slice = this.#jobs.start("move", this.#playhead.move(move));
    return slice.state === "done" ? transfer(slice, buffersOf(slice.value.picture)) : slice;
  }

  summarize(ticks: number, effortLimit?: number): Slice<BattleSummary> {
    return this.#jobs.start("summary", this.#summarizer.extend(ticks, effortLimit));
  }

  ask(slot: string, kind: string, ask: unknown, now: Moment): Slice<unknown> {
    const answer = this.#timeline.game.answers[kind];
    return this.#jobs.start(slot, answer(ask, this.#timeline.history(now)));
  }

  /** What the coach makes of team 0, whatever the scenario's seed. `patience` multiplies its effort. */
  review(patience: number = 1): Slice<Review> {
    const { game, scenario } = this.#timeline;
    const plan = { ...QUICK_REVIEW, effort: patience * QUICK_REVIEW.effort! };
    return this.#jobs.start("review", game.review(scenario, plan));
  }

  resume(job: number): Slice<unknown> {
    return this.#jobs.resume(job);
  }
}

function buffersOf(picture: unknown): Transferable[] {
  const arrays = Object.values(picture as object).filter((part) => ArrayBuffer.isView(part));
  return [...new Set(arrays.map(({ buffer }) => buffer))];
}
