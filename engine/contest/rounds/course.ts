// How a round went before it ended. Margins are made from this.
import type { Battle } from "../game.ts";

export interface RoundCourse {
  /** For each team, the tick at which it was out, or null if it lasted to the end. */
  outAt: (number | null)[];
  /** The teams' sizes after the tick of the first attack or bite, if there was one. */
  atContact: number[] | null;
  /** The teams' sizes at tick 0 and at each `nextSampleTick` that the round reached. */
  samples: number[][];
}

/** The gaps grow, so that one series suits a short round and a long one: 63 reach tick 2,000. */
export function nextSampleTick(tick: number): number {
  return tick + Math.max(4, Math.ceil(tick / 12));
}

/** Plays one round from its start, and notes its course. */
export class CourseRecorder {
  readonly course: RoundCourse;
  #sampleDue = 0;

  constructor(private readonly battle: Battle, teams: number) {
    this.course = { outAt: new Array(teams).fill(null), atContact: null, samples: [] };
    this.#record();
  }

  /** As `playFor` in `effort.ts`. */
  playFor(effort: number): number {
    const { battle } = this;
    const before = battle.effort;
    while (battle.effort - before < effort && battle.ending === null) {
      battle.playTo(battle.tick + 1);
      this.#record();
    }
    return battle.effort - before;
  }

  #record(): void {
    const { battle, course } = this;
    for (let team = 0; team < course.outAt.length; team++) {
      if (!battle.isAlive(team)) course.outAt[team] ??= battle.tick;
    }
    if (course.atContact === null && battle.contacts > 0) course.atContact = this.#sizes();
    if (battle.tick === this.#sampleDue) {
      course.samples.push(this.#sizes());
      this.#sampleDue = nextSampleTick(battle.tick);
    }
  }

  #sizes(): number[] {
    return this.course.outAt.map((_, team) => this.battle.sizeOf(team));
  }
}
