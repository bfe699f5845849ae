// Contests through the command line: two threads against one, and the cost of ten times the rounds.
// These are wall-clock times, so they need an idle machine with at least two cores.
import { fileURLToPath } from "node:url";

const SAMPLES = 3;

const LONG_JOBS = {
  "AutoWar match": "match builtin:sentry builtin:sprinter --rounds 4000",
  "Snake match": "match builtin:chaser builtin:untangler --rounds 150000",
  "Snake tournament": "tournament content/bots/snakes --rounds 4000",
  "Snake training": "train --game snakes --generations 30",
};

const GROWING_JOBS = {
  "AutoWar match": ["match builtin:sentry builtin:sprinter", 400],
  "Snake match": ["match builtin:chaser builtin:untangler", 20_000],
  "Snake tournament": ["tournament content/bots/snakes", 500],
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

function run(line: string): Run {
  const start = performance.now();
  const { success, stdout, stderr } = new Deno.Command(Deno.execPath(), {
    args: ["eval", MEASURED_CLI, "--", ...line.split(" ")],
    cwd: fileURLToPath(new URL("..", import.meta.url)),
  }).outputSync();
  const seconds = (performance.now() - start) / 1000;
  const [output, messages] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
  if (!success) throw new Error(`${line}: ${messages}`);
  return { seconds, megabytes: Number(messages.trimEnd().split("\n").at(-1)) / 1e6, output };
}

/** The run of median length for each line. The lines take turns. */
function medianRuns(...lines: string[]): Run[] {
  const samples = Array.from({ length: SAMPLES }, () => lines.map(run));
  return lines.map((_, line) =>
    samples.map((runs) => runs[line]).sort((a, b) => a.seconds - b.seconds)[SAMPLES >> 1]
  );
}

const time = ({ seconds }: Run): string => `${seconds.toFixed(1)} s`;
const cost = (run: Run): string => `${time(run)} and ${run.megabytes.toFixed(0)} MB`;

console.log("Contests, one thread against two, start-up included");
for (const [name, line] of Object.entries(LONG_JOBS)) {
  const [one, two] = medianRuns(`${line} --jobs 1`, `${line} --jobs 2`);
  if (one.output !== two.output) throw new Error(`${name}: the results differ`);
  console.log(
    `  ${name}: ${time(one)}, ${time(two)}, ${(one.seconds / two.seconds).toFixed(2)} times`,
  );
}

console.log("Contests on one thread, at ten times the rounds");
for (const [name, [line, rounds]] of Object.entries(GROWING_JOBS)) {
  const [few, many] = [rounds, 10 * rounds].map((count) =>
    run(`${line} --jobs 1 --rounds ${count}`)
  );
  console.log(`  ${name}: ${rounds} rounds in ${cost(few)}, ${10 * rounds} in ${cost(many)}`);
}
