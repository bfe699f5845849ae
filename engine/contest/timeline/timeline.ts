import type { Job } from "../../job.ts";
import { playFor, SLICE_EFFORT } from "../effort.ts";
import {
  type Battle,
  type BattleGame,
  type GameTypes,
  type History,
  isBefore,
  type Moment,
} from "../game.ts";
import { Checkpoints } from "./checkpoints.ts";

/** The checkpoints behind a seek are at multiples of this many ticks. */
const RECENT_SPACING = 32;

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
      this.playSlice(battle, Math.min(tick, nextRecentTick(battle.tick)));
      if (isWorthKeeping(battle.tick, tick) && battle.tick - first >= RECENT_SPACING) {
        this.checkpoints.addRecent(battle.tick, battle.save());
      }
      if (battle.tick < tick) yield (battle.tick - first) / (tick - first);
    }
    while (battle.tick === tick && battle.step < target.step && battle.playStep());
  }

  /** Plays toward a tick for at most a slice, and saves the checkpoints that are due on the way. */
  playSlice(battle: Battle<T>, tick: number): void {
    for (let left = SLICE_EFFORT; left > 0 && battle.tick < tick && !battle.ending;) {
      const { due } = this.checkpoints;
      left -= playFor(battle, left, battle.tick < due ? Math.min(tick, due) : tick);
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

function nextRecentTick(tick: number): number {
  return tick - tick % RECENT_SPACING + RECENT_SPACING;
}

/** About one state for each doubling of the distance to the target. */
function isWorthKeeping(tick: number, target: number): boolean {
  const distance = Math.ceil((target - tick) / RECENT_SPACING);
  return tick % RECENT_SPACING === 0 && distance > 0 && (distance & (distance - 1)) === 0;
}
