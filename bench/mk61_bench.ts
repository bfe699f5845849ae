// Instructions a second in whole games of Sea Battle, keys included.
import { existsSync } from "node:fs";
import type { KeyName } from "../engine/mk61/keys.ts";
import { machineWith } from "../engine/mk61/machine/setup.ts";
import { playKeys } from "../engine/mk61/scenario.ts";
import { CalculatorSession } from "../engine/mk61/session.ts";
import { measureRates, millions } from "./measure.ts";

interface Game {
  program: number[];
  keys: KeyName[];
}

const RECORDINGS = [
  ["our Sea Battle", "../tests/engine/mk61/cases/own_sea_battle.jsonl"],
  ["the published Sea Battle", "../../shared/mk61/sea-battle.jsonl"],
];

function readGames(file: URL): Game[] {
  return Deno.readTextFileSync(file).trim().split("\n").map((line) => {
    const { program, steps }: { program: string; steps: { keys: KeyName[] }[] } = JSON.parse(line);
    return {
      program: program.split(" ").map((byte) => parseInt(byte, 16)),
      keys: steps.flatMap(({ keys }) => keys),
    };
  });
}

function playBare({ program, keys }: Game): number {
  const machine = machineWith({ program });
  playKeys(machine, keys, Infinity);
  return machine.instructions;
}

/** As the page does it: with history for stepping back, and a view after every key. */
function playInSession({ program, keys }: Game): number {
  const session = new CalculatorSession();
  let view = session.load({ program });
  for (const key of keys) {
    for (view = session.press([key]); view.status === "running";) view = session.run();
  }
  return view.instructions;
}

for (const [name, path] of RECORDINGS) {
  const file = new URL(path, import.meta.url);
  if (!existsSync(file)) {
    console.log(`MK-61, ${name}: skipped, because ../shared is absent`);
    continue;
  }
  const games = readGames(file);
  const [bare, debugged] = measureRates(
    ...[playBare, playInSession].map((play) => () =>
      games.reduce((sum, game) => sum + play(game), 0)
    ),
  ).map(millions);
  console.log(`MK-61, ${name}: ${bare} instructions a second; ${debugged} in the page's session`);
}
