// Answers questions about earlier moments by replaying, so that fast play records nothing.
import { SliceMeter } from "../../contest/effort.ts";
import { type History, isBefore, type Moment, momentOf } from "../../contest/game.ts";
import type { Job } from "../../job.ts";
import type { AutoWarBattle } from "../battle.ts";
import { NOBODY } from "../machine/layout.ts";
import type { AutoWarTypes, Death, Step } from "../types.ts";
import { affectedRobot } from "./breakpoints.ts";

export type AutoWarHistory = History<AutoWarTypes>;

export function battleAt(history: AutoWarHistory, moment: Moment): Job<AutoWarBattle> {
  return history.at(moment) as Job<AutoWarBattle>;
}

/** Plays on to `until` or to the end, and reports each step with the moment just before it. */
export function* replaySteps(
  battle: AutoWarBattle,
  until: Moment,
  onStep: (step: Step, moment: Moment) => void,
): Job<void> {
  const slice = new SliceMeter(battle);
  while (isBefore(battle, until)) {
    const moment = momentOf(battle);
    const step = battle.playStep();
    if (!step) return;
    onStep(step, moment);
    if (slice.isDue()) yield battle.tick / (until.tick + 1);
  }
}

function hasDied({ world }: AutoWarBattle, id: number): boolean {
  return id < world.births && world.find(id) === NOBODY;
}

/** The last death looked up in each battle: a dead robot stays selected while the battle plays. */
const deathCache = new WeakMap<AutoWarHistory["scenario"], { id: number; death: Death }>();

/** How the robot died, if it has by the moment of `present`. */
export function* findDeath(
  history: AutoWarHistory,
  present: AutoWarBattle,
  id: number,
): Job<Death | null> {
  if (!hasDied(present, id)) return null;
  const known = deathCache.get(history.scenario);
  if (known?.id === id) return known.death;

  const tick = yield* lastTickBeforeDeath(history, id);
  const battle = yield* battleAt(history, { tick, step: 0 });
  let death!: Death;
  yield* replaySteps(battle, { tick: tick + 1, step: 0 }, (step, moment) => {
    if (affectedRobot("died", step)?.robot === id) death = { moment, step };
  });
  deathCache.set(history.scenario, { id, death });
  return death;
}

function* lastTickBeforeDeath(history: AutoWarHistory, id: number): Job<number> {
  let low = 0;
  let high = history.now.tick;
  while (low < high) {
    const tick = (low + high + 1) >> 1;
    if (hasDied(yield* battleAt(history, { tick, step: 0 }), id)) high = tick - 1;
    else low = tick;
  }
  return low;
}
