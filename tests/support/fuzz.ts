// `deno task fuzz [FILE…]`: the property tests, each for FUZZ_SECONDS from a fresh FUZZ_SEED.
import { readdirSync } from "node:fs";

const env = {
  FUZZ_SECONDS: Deno.env.get("FUZZ_SECONDS") ?? "20",
  FUZZ_SEED: Deno.env.get("FUZZ_SEED") ?? String(Math.floor(Math.random() * 2 ** 30)),
};
const all = readdirSync("tests", { recursive: true })
  .filter((file) => file.endsWith("_property_test.ts"))
  .map((file) => `tests/${file}`);

console.log(`FUZZ_SECONDS=${env.FUZZ_SECONDS} FUZZ_SEED=${env.FUZZ_SEED}`);
const args = ["test", "-A", "--no-check", "--parallel", ...Deno.args.length > 0 ? Deno.args : all];
Deno.exit((await new Deno.Command(Deno.execPath(), { args, env }).spawn().status).code);
