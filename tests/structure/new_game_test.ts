// Adds a battle game to a copy of the project, by the lists in docs/architecture.md alone.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const SOURCES =
  "cli content engine features platform site tests/structure deno.json deno.lock package.json";

/** Each list, and the toy's export that goes into it. */
const LISTS = {
  "engine/descriptors.ts": ["raceDescriptor", "descriptor.ts"],
  "engine/syntaxes.ts": ["raceSyntax", "game.ts"],
  "engine/games.ts": ["race", "game.ts"],
  "features/games.ts": ["raceViews", "game.ts"],
};

function register(folder) {
  for (const name of SOURCES.split(" ")) {
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  }
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
  for (const [list, [name, file]] of Object.entries(LISTS)) {
    const text = readFileSync(join(folder, list), "utf8").replace(
      /(= \{\s*)autowar:/,
      `$1race: ${name}, autowar:`,
    );
    writeFileSync(
      join(folder, list),
      `import { ${name} } from "../tests/structure/toy_game/${file}";\n${text}`,
    );
  }
}

Deno.test("a new battle game gets contests and the command line by being listed", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "poligon-"));
  const cli = async (line) => {
    const args = [
      "run",
      "-qA",
      "--node-modules-dir=manual",
      "cli/main.ts",
      "--lang",
      "en",
      ...line.split(" "),
    ];
    const { stdout, stderr } = await new Deno.Command(Deno.execPath(), { args, cwd: folder })
      .output();
    return new TextDecoder().decode(stdout.length > 0 ? stdout : stderr);
  };
  const order = ({ report }) => report.standings.map(({ name }) => name);
  try {
    register(folder);
    const bots = { "slow.race": "1", "fast.race": "5", "bad.race": "x" };
    for (const [name, text] of Object.entries(bots)) writeFileSync(join(folder, name), text);

    await t.step("a tournament is played under the game's defaults and flags", async () => {
      const file = await cli("tournament slow.race fast.race builtin:steady --faces 4 --json");
      assert.deepEqual(JSON.parse(file).plan.conditions, {
        game: "race",
        rules: 1,
        seed: 0,
        ticks: 100,
        faces: 4,
        goal: "far",
      });
      assert.deepEqual(order(JSON.parse(file)), ["fast", "Steady", "slow"]);
      writeFileSync(join(folder, "played.json"), file.replace('"rules":1', '"rules":2'));
    });

    await t.step("its file keeps the settings and the game's own rules version", async () => {
      const again = JSON.parse(await cli("tournament played.json --goal near --json"));
      assert.deepEqual([again.plan.conditions.faces, again.plan.conditions.rules], [4, 2]);
      assert.deepEqual(order(again), ["slow", "Steady", "fast"]);
    });

    await t.step("help and errors are in its words", async () => {
      assert.match(await cli("match --help"), /--faces N +Race: the faces of the die \(6\)/);
      assert.match(await cli("match slow.race bad.race"), /That is no number/);
      assert.match(
        await cli("match slow.race fast.race --size 10"),
        /--size does not apply to race/,
      );
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
});
