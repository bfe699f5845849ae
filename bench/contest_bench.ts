// Contests through the command line: two threads against one, and the cost of ten times the rounds.
// These are wall-clock times, so they need an idle machine with at least two cores.
import { fileURLToPath } from "node:url";
import { compareWorkers } from "./worker_scaling.ts";

const LONG_JOBS = {
  "AutoWar match": "match builtin:sentry builtin:sprinter --rounds 180000",
  "Snake match": "match builtin:chaser builtin:untangler --rounds 360000",
  "Snake tournament": "tournament content/hills/snakes/duel --rounds 15000",
  "Snake training": "train --game snakes --generations 60",
  "AutoWar training": "train --game autowar --generations 20",
};

const GROWING_JOBS = {
  "AutoWar match": ["match builtin:sentry builtin:sprinter", 2400],
  "Snake match": ["match builtin:chaser builtin:untangler", 6000],
  "Snake tournament": ["tournament content/hills/snakes/duel", 200],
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

interface CommandResult {
  output: string;
  peakBytes: number;
}

function run(line: string): { processId: number; finished: Promise<CommandResult> } {
  const child = new Deno.Command(Deno.execPath(), {
    args: ["eval", MEASURED_CLI, "--", ...line.split(" ")],
    cwd: fileURLToPath(new URL("..", import.meta.url)),
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  const finished = child.output().then(({ success, stdout, stderr }) => {
    const [output, messages] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
    if (!success) throw new Error(`${line}: ${messages}`);
    return { output, peakBytes: Number(messages.trimEnd().split("\n").at(-1)) };
  });
  return { processId: child.pid, finished };
}

async function costOf(line: string): Promise<string> {
  const start = performance.now();
  const { peakBytes } = await run(line).finished;
  const seconds = (performance.now() - start) / 1000;
  return `${seconds.toFixed(1)} s and ${(peakBytes / 1e6).toFixed(0)} MB`;
}

console.log("Contests, one thread and two, start-up included");
for (const [name, line] of Object.entries(LONG_JOBS)) {
  const outputs = new Set<string>();
  await compareWorkers(name, (threads) => {
    const child = run(`${line} --jobs ${threads}`);
    const finished = child.finished.then(({ output }) => {
      if (outputs.add(output).size > 1) throw new Error(`${name}: the results differ`);
    });
    return { ...child, finished };
  });
}

console.log("Contests on one thread, at ten times the rounds");
for (const [name, [line, rounds]] of Object.entries(GROWING_JOBS)) {
  const few = await costOf(`${line} --jobs 1 --rounds ${rounds}`);
  const many = await costOf(`${line} --jobs 1 --rounds ${10 * rounds}`);
  console.log(`  ${name}: ${rounds} rounds in ${few}, ${10 * rounds} in ${many}`);
}
