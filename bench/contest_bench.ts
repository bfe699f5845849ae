// Contests through the command line: two threads against one, and the cost of ten times the rounds.
// These are wall-clock times, so they need an idle machine with at least two cores.
import { fileURLToPath } from "node:url";

const SAMPLES = 3;

const LONG_JOBS = {
  "AutoWar match": "match builtin:sentry builtin:sprinter --rounds 24000",
  "Snake match": "match builtin:chaser builtin:untangler --rounds 60000",
  "Snake tournament": "tournament content/bots/snakes --rounds 2000",
  "Snake training": "train --game snakes --generations 10",
};

const GROWING_JOBS = {
  "AutoWar match": ["match builtin:sentry builtin:sprinter", 2400],
  "Snake match": ["match builtin:chaser builtin:untangler", 6000],
  "Snake tournament": ["tournament content/bots/snakes", 200],
} as const;

/** Runs the command in this process, and says at the end how much memory it ever held. */
const MEASURED_CLI = `
  import process from "node:process";
  let peak = 0;
  const note = () => peak = Math.max(peak, process.memoryUsage.rss());
  Deno.unrefTimer(setInterval(note, 50));
  const { dispatch } = await import("./cli/dispatch.ts");
  await dispatch(Deno.args, new URL(import.meta.resolve("./cli/main.ts")));
  console.error(note());
`;

interface Run {
  seconds: number;
  megabytes: number;
  output: string;
}

async function run(line: string): Promise<Run> {
  const start = performance.now();
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["eval", MEASURED_CLI, "--", ...line.split(" ")],
    cwd: fileURLToPath(new URL("..", import.meta.url)),
  }).output();
  const seconds = (performance.now() - start) / 1000;
  const [output, messages] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
  if (!success) throw new Error(`${line}: ${messages}`);
  return { seconds, megabytes: Number(messages.trimEnd().split("\n").at(-1)) / 1e6, output };
}

/** The run of median length for each job. The jobs take turns. */
async function medianRuns(...jobs: (() => Promise<Run>)[]): Promise<Run[]> {
  const samples = jobs.map((): Run[] => []);
  for (let sample = 0; sample < SAMPLES; sample++) {
    for (const [index, job] of jobs.entries()) samples[index].push(await job());
  }
  return samples.map((runs) => runs.sort((a, b) => a.seconds - b.seconds)[SAMPLES >> 1]);
}

const time = ({ seconds }: Run): string => `${seconds.toFixed(1)} s`;
const cost = (run: Run): string => `${time(run)} and ${run.megabytes.toFixed(0)} MB`;

console.log("Contests, one thread against two, start-up included");
for (const [name, line] of Object.entries(LONG_JOBS)) {
  const on = (threads: number): Promise<Run> => run(`${line} --jobs ${threads}`);
  // Two separate processes show what the machine's second core is really worth.
  const sideBySide = async (): Promise<Run> => (await Promise.all([on(1), on(1)]))[0];
  const [one, two, pair] = await medianRuns(() => on(1), () => on(2), sideBySide);
  if (one.output !== two.output) throw new Error(`${name}: the results differ`);
  const [gain, ceiling] = [one.seconds / two.seconds, 2 * one.seconds / pair.seconds];
  console.log(
    `  ${name}: ${time(one)}, ${time(two)}, ${gain.toFixed(2)} times`,
    `(two processes: ${ceiling.toFixed(2)})`,
  );
}

console.log("Contests on one thread, at ten times the rounds");
for (const [name, [line, rounds]] of Object.entries(GROWING_JOBS)) {
  const few = await run(`${line} --jobs 1 --rounds ${rounds}`);
  const many = await run(`${line} --jobs 1 --rounds ${10 * rounds}`);
  console.log(`  ${name}: ${rounds} rounds in ${cost(few)}, ${10 * rounds} in ${cost(many)}`);
}
