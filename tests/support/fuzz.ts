// `deno task fuzz [FILE…]`: the property tests, each for FUZZ_SECONDS from a fresh FUZZ_SEED.
import { readdirSync, readFileSync } from "node:fs";

const env = {
  FUZZ_SECONDS: Deno.env.get("FUZZ_SECONDS") ?? "20",
  FUZZ_SEED: Deno.env.get("FUZZ_SEED") ?? String(Math.floor(Math.random() * 2 ** 30)),
};
const hasProperties = (file) =>
  file.endsWith("_property_test.ts") ||
  (file.endsWith("_test.ts") && readFileSync(file, "utf8").includes("checkProperty("));
const all = readdirSync("tests", { recursive: true })
  .map((file) => `tests/${file}`)
  .filter(hasProperties);

console.log(`FUZZ_SECONDS=${env.FUZZ_SECONDS} FUZZ_SEED=${env.FUZZ_SEED}`);
const args = ["test", "-A", "--no-check", "--parallel", ...Deno.args.length > 0 ? Deno.args : all];
Deno.exit((await new Deno.Command(Deno.execPath(), { args, env }).spawn().status).code);
