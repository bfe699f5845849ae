import process from "node:process";

/** Does a piece of work and returns how many units (turns, moves, instructions) it was. */
export type Workload = () => number;

const SAMPLES = 7;
const SAMPLE_SECONDS = 0.4;

/**
 * The median rate of each workload in units a CPU second. The workloads take turns, so that a busy
 * machine slows them alike and their ratio holds.
 */
export function measureRates(...workloads: Workload[]): number[] {
  workloads.forEach(sample);
  const samples = Array.from({ length: SAMPLES }, () => workloads.map(sample));
  return workloads.map((_, index) => median(samples.map((rates) => rates[index])));
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

function sample(workload: Workload): number {
  const start = cpuSeconds();
  let units = 0;
  do units += workload(); while (cpuSeconds() - start < SAMPLE_SECONDS);
  return units / (cpuSeconds() - start);
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

export function millions(rate: number): string {
  return `${(rate / 1e6).toFixed(2)} million`;
}
