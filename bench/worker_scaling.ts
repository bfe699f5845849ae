// Compares a job's time on one worker and on two.
// A shared machine's speed swings by half within seconds, which drowns the difference between two
// whole runs. So the runs are under way at once, and take turns on the cores by signals. That needs
// Linux or macOS.
import { setTimeout } from "node:timers/promises";
import { median } from "./measure.ts";

/** A job that has just begun. */
export interface Run {
  /** Negative for a group of processes. */
  processId: number;
  finished: Promise<unknown>;
}

type Begin = (workers: number) => Run | Promise<Run>;

interface Contender {
  workers: number;
  copies: number;
}

/** The last is a control: two copies that share nothing show what the second core is worth. */
const CONTENDERS: Contender[] = [
  { workers: 1, copies: 1 },
  { workers: 2, copies: 1 },
  { workers: 1, copies: 2 },
];

const PASSES = 3;
/** Divided among a run's workers, so that all runs end at about one time. */
const TURN_MILLISECONDS = 500;

/** Times a job on one worker and on two, by the clock, and prints the gain. */
export async function compareWorkers(name: string, begin: Begin): Promise<void> {
  const passes: number[][] = [];
  while (passes.length < PASSES) passes.push(await timeInTurns(begin));
  const [one, two] = [0, 1].map((at) => median(passes.map((seconds) => seconds[at])).toFixed(1));
  const gain = spread(passes.map(([one, two]) => one / two));
  const ceiling = spread(passes.map(([one, , control]) => 2 * one / control));
  console.log(`  ${name}: ${one} s and ${two} s, ${gain} times; two copies ${ceiling}`);
}

function spread(ratios: number[]): string {
  const [middle, least, most] = [median(ratios), Math.min(...ratios), Math.max(...ratios)]
    .map((ratio) => ratio.toFixed(2));
  return `${middle} (${least}–${most})`;
}

/** The seconds for which each contender was allowed to run. */
async function timeInTurns(begin: Begin): Promise<number[]> {
  const runs: Run[][] = [];
  const seconds = CONTENDERS.map(() => 0);
  const unfinished = new Set(CONTENDERS.keys());
  while (unfinished.size > 0) {
    for (const at of unfinished) {
      const { workers, copies } = CONTENDERS[at];
      runs[at] ??= await Promise.all(Array.from({ length: copies }, async () => {
        const run = await begin(workers);
        signal(run, "SIGSTOP");
        return run;
      }));
      const start = performance.now();
      if (await takeTurn(runs[at], TURN_MILLISECONDS / workers)) unfinished.delete(at);
      seconds[at] += (performance.now() - start) / 1000;
    }
  }
  return seconds;
}

/** Returns whether they have all finished. */
async function takeTurn(runs: Run[], milliseconds: number): Promise<boolean> {
  runs.forEach((run) => signal(run, "SIGCONT"));
  const isOver = await Promise.race([
    Promise.all(runs.map(({ finished }) => finished)).then(() => true),
    setTimeout(milliseconds, false),
  ]);
  if (!isOver) runs.forEach((run) => signal(run, "SIGSTOP"));
  return isOver;
}

function signal({ processId }: Run, name: Deno.Signal): void {
  try {
    Deno.kill(processId, name);
  } catch (cause) {
    if (!(cause instanceof Deno.errors.NotFound)) throw cause;
  }
}
