// How long a seek takes in the worker, and what a timeline holds as a battle grows longer.
import process from "node:process";
import { ArenaSession } from "../engine/contest/timeline/arena_session.ts";
import { unwrap } from "../engine/diagnostic.ts";
import { BATTLE_GAMES } from "../engine/games.ts";
import { Random } from "../engine/random.ts";

const SEEKS = 200;

/** Four armies that never attack, so the field fills up and stays full. */
const CROWD = { game: "autowar", size: 40, programs: new Array(4).fill("F F F W") };

declare const gc: () => void;

function heldMegabytes(): number {
  // Buffers are let go one collection after their views.
  gc();
  gc();
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 1e6;
}

function milliseconds(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function measure(ticks: number): void {
  const before = heldMegabytes();
  const session = new ArenaSession(BATTLE_GAMES, () => 0);
  unwrap(session.load({ ...CROWD, ticks }));
  const ahead = milliseconds(() => session.summarize(ticks));

  const random = new Random(1);
  const seek = (tick: number): number =>
    milliseconds(() => session.move({ kind: "seek", to: { tick, step: 0 } }));
  const targets = Array.from({ length: SEEKS }, () => 1 + random.below(ticks));
  const times = targets.map((tick) => [seek(tick), seek(tick - 1)]);
  const [seeks, backs] = [0, 1].map((kind) =>
    times.map((pair) => pair[kind]).sort((a, b) => a - b)
  );
  const held = heldMegabytes() - before;
  // Keeps the session alive until it has been weighed.
  seek(0);

  console.log(
    `  ${ticks.toLocaleString("en").padStart(7)} ticks: played ahead in ${ahead.toFixed(0)} ms;`,
    `a seek ${seeks[SEEKS / 2].toFixed(1)} ms (worst ${seeks.at(-1)!.toFixed(1)}),`,
    `a tick back ${backs[SEEKS / 2].toFixed(1)} ms; holds ${held.toFixed(1)} MB`,
  );
}

console.log(`The timeline of a full 40×40 field, medians of ${SEEKS} random seeks`);
for (const ticks of [2000, 20_000, 200_000]) measure(ticks);
