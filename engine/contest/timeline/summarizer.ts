import type { Job } from "../../job.ts";
import { SliceMeter } from "../effort.ts";
import type { Battle, GameTypes } from "../game.ts";
import { ThinningSeries } from "./checkpoints.ts";
import type { Timeline } from "./timeline.ts";
import type { BattleSummary, TimelineMark } from "./types.ts";

const SAMPLES = 400;

/** Plays a battle ahead of the viewer, for the chart, its marks and the checkpoints. */
export class Summarizer<T extends GameTypes> {
  readonly #timeline: Timeline<T>;
  readonly #battle: Battle<T>;
  readonly #sizes = new ThinningSeries<number[]>(SAMPLES);
  readonly #marks: TimelineMark[] = [];
  readonly #living: Set<number>;
  #contact = false;

  constructor(timeline: Timeline<T>) {
    this.#timeline = timeline;
    this.#battle = timeline.newBattle();
    const teams = [...timeline.scenario.programs.keys()];
    this.#living = new Set(teams.filter((team) => this.#battle.isAlive(team)));
    this.#record();
  }

  /** Plays that many more ticks, or until its whole effort reaches a limit. Gives the summary so far. */
  *extend(ticks: number, effortLimit: number = Infinity): Job<BattleSummary> {
    const battle = this.#battle;
    const slice = new SliceMeter(battle);
    const mayGoOn = (): boolean => !battle.ending && battle.effort < effortLimit;
    for (let played = 1; played <= ticks && mayGoOn(); played++) {
      this.#timeline.playSlice(battle, battle.tick + 1);
      this.#record();
      if (slice.isDue()) yield played / ticks;
    }
    const { items, interval } = this.#sizes;
    const samples = items.map((sizes, index) => ({ tick: index * interval, sizes }));
    if (samples.at(-1)!.tick < battle.tick) {
      samples.push({ tick: battle.tick, sizes: battle.standing().sizes });
    }
    return {
      samples,
      marks: [...this.#marks],
      complete: battle.ending !== null,
      effort: battle.effort,
    };
  }

  #record(): void {
    const battle = this.#battle;
    const { tick } = battle;
    if (tick === this.#sizes.due) this.#sizes.add([...battle.standing().sizes]);
    if (!this.#contact && battle.contacts > 0) {
      this.#contact = true;
      this.#marks.push({ kind: "contact", tick });
    }
    for (const team of this.#living) {
      if (battle.isAlive(team)) continue;
      this.#living.delete(team);
      this.#marks.push({ kind: "elimination", tick, team });
    }
  }
}
