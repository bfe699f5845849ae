// Runs every `*_bench.ts` beside this file, or those whose names start with an argument.
// Each has a process of its own, so that one's warm-up cannot spoil another's.
const benchmarks = [...Deno.readDirSync(import.meta.dirname!)]
  .map(({ name }) => name)
  .filter((name) => name.endsWith("_bench.ts"))
  .filter((name) => Deno.args.length === 0 || Deno.args.some((start) => name.startsWith(start)))
  .sort();

if (benchmarks.length === 0) {
  console.error(`No benchmark's name starts with ${Deno.args.join(" or ")}.`);
  Deno.exit(1);
}

for (const name of benchmarks) {
  const args = ["run", "-A", "--v8-flags=--expose-gc", `${import.meta.dirname}/${name}`];
  const { success } = await new Deno.Command(Deno.execPath(), { args }).spawn().status;
  if (!success) Deno.exitCode = 1;
}
