// `deno task hills [ID…]`: plays what is new in the built-in hills, and stores the results.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { hillIn } from "../content/hills/hill.ts";
import { LOCAL_POOL } from "../engine/contest/jobs.ts";
import {
  HillFileError,
  listHills,
  playFolder,
  printIndex,
  printStored,
  readStored,
} from "../site/hill_folders.ts";
import { hillTable } from "./hill_table.ts";
import { Terminal } from "./terminal.ts";

const root = fileURLToPath(new URL("../content/hills", import.meta.url));
const terminal = new Terminal("en");

try {
  const all = listHills(root);
  const asked = process.argv.slice(2);
  for (const id of asked.length > 0 ? asked : all) {
    const before = readStored(root, id);
    const { hill, report } = await playFolder(root, id, { pool: LOCAL_POOL });
    for (const [name, text] of printStored(hill)) writeFileSync(join(root, id, name), text);
    const ranksBefore = hill.bots.map((bot) =>
      1 + (before?.bots ?? []).findIndex(({ id }) => id === bot.id)
    );
    terminal.print(id, ...hillTable(hillIn(hill, "en").plan, report, ranksBefore, "en"), "");
  }
  writeFileSync(join(root, "stored.ts"), printIndex(all.filter((id) => readStored(root, id))));
} catch (cause) {
  if (!(cause instanceof HillFileError)) throw cause;
  terminal.say(`${cause.file}: ${terminal.word(cause.problem)}`);
  process.exitCode = 1;
}
