// Contests through the command line: two threads against one, and the cost of ten times the rounds.
// These are wall-clock times, so they need an idle machine with at least two cores.
import { fileURLToPath } from "node:url";
import { compareWorkers } from "./two_against_one.ts";

const LONG_JOBS = {
  "AutoWar match": "match builtin:sentry builtin:sprinter --rounds 72000",
  "Snake match": "match builtin:chaser builtin:untangler --rounds 150000",
  "Snake tournament": "tournament content/bots/snakes --rounds 6000",
  "Snake training": "train --game snakes --generations 30",
  "AutoWar training": "train --game autowar --generations 10",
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

function cost({ seconds, megabytes }: Run): string {
  return `${seconds.toFixed(1)} s and ${megabytes.toFixed(0)} MB`;
}

console.log("Contests, one thread and two, start-up included");
for (const [name, line] of Object.entries(LONG_JOBS)) {
  const outputs = new Set<string>();
  await compareWorkers(name, async (threads) => {
    const { seconds, output } = await run(`${line} --jobs ${threads}`);
    if (outputs.add(output).size > 1) throw new Error(`${name}: the results differ`);
    return seconds;
  });
}

console.log("Contests on one thread, at ten times the rounds");
for (const [name, [line, rounds]] of Object.entries(GROWING_JOBS)) {
  const few = await run(`${line} --jobs 1 --rounds ${rounds}`);
  const many = await run(`${line} --jobs 1 --rounds ${10 * rounds}`);
  console.log(`  ${name}: ${rounds} rounds in ${cost(few)}, ${10 * rounds} in ${cost(many)}`);
}
