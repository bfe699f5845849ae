import type { Job } from "../../job.ts";
import {
  type Battle,
  type BattleGame,
  type GameTypes,
  type History,
  isBefore,
  type Moment,
} from "../game.ts";
import { Checkpoints } from "./checkpoints.ts";

/** A full 40×40 field plays this many in a few milliseconds. */
export const TICKS_PER_SLICE = 32;

/** Any moment of one scenario: restore the nearest checkpoint, then play forward. */
export class Timeline<T extends GameTypes> {
  readonly checkpoints: Checkpoints<T["checkpoint"]>;

  constructor(readonly game: BattleGame<T>, readonly scenario: T["scenario"]) {
    this.checkpoints = new Checkpoints(this.newBattle().save());
  }

  newBattle(): Battle<T> {
    return this.game.start(this.scenario);
  }

  /** Takes a battle of this scenario to a moment, or as near as the battle and that tick last. */
  *seek(battle: Battle<T>, target: Moment): Job<void> {
    const tick = Math.min(target.tick, this.scenario.ticks);
    const nearest = this.checkpoints.nearest(tick);
    if (isBefore(target, battle) || battle.tick < nearest.tick) battle.restore(nearest.state);

    const first = battle.tick;
    while (battle.tick < tick && !battle.ending) {
      this.playTo(battle, Math.min(tick, nextSliceEnd(battle.tick)));
      if (isWorthKeeping(tick - battle.tick) && battle.tick - first >= TICKS_PER_SLICE) {
        this.checkpoints.addRecent(battle.tick, battle.save());
      }
      if (battle.tick < tick) yield (battle.tick - first) / (tick - first);
    }
    while (battle.tick === tick && battle.step < target.step && battle.playStep());
  }

  /** Plays without recording steps, and saves the checkpoints that are due on the way. */
  playTo(battle: Battle<T>, tick: number): void {
    while (battle.tick < tick && !battle.ending) {
      const { due } = this.checkpoints;
      battle.playTo(battle.tick < due ? Math.min(tick, due) : tick);
      if (battle.tick === due) this.checkpoints.addDue(battle.save());
    }
  }

  history(now: Moment): History<T> {
    return { scenario: this.scenario, now, at: (moment) => this.#at(moment) };
  }

  *#at(moment: Moment): Job<Battle<T>> {
    const battle = this.newBattle();
    yield* this.seek(battle, moment);
    return battle;
  }
}

function nextSliceEnd(tick: number): number {
  return tick - tick % TICKS_PER_SLICE + TICKS_PER_SLICE;
}

/** About one state for each doubling of the distance to the target. */
function isWorthKeeping(ticksToGo: number): boolean {
  const slices = Math.ceil(ticksToGo / TICKS_PER_SLICE);
  return slices > 0 && (slices & (slices - 1)) === 0;
}
