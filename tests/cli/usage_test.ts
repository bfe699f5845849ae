import assert from "node:assert/strict";
import { COMMANDS } from "../../cli/command.ts";
import { commandHelp } from "../../cli/help.ts";
import { LANGUAGES } from "../../platform/language.ts";
import { cliTest } from "./support.ts";

const BOTS = { "a.aw": "P", "b.aw": "F", "c.snake": "", "d.mk61": "1 2 +" };

Deno.test("each command's help describes all its flags, in both languages", () => {
  for (const [name, { flags }] of Object.entries(COMMANDS)) {
    for (const help of LANGUAGES.map((language) => commandHelp(name, language))) {
      for (const flag of flags) assert.match(help, new RegExp(`^  --${flag}\\b.* {2}\\p{L}`, "mu"));
    }
  }
});

cliTest("help and the version are printed, in the locale's language", {}, async ({ cli }) => {
  const help = await cli("--help");
  assert.equal(help.status, 0);
  for (const name of Object.keys(COMMANDS)) assert.match(help.out, new RegExp(`^  ${name} `, "m"));
  assert.deepEqual(await cli(""), { ...help, status: 2 });
  assert.match((await cli("match -h", { locale: "ru_RU.UTF-8" })).out, /^Вызов: poligon match/);
  assert.match((await cli("--version")).out, /^\d+\.\d+\.\d+\n$/);
});

function refusals(name, status, expected) {
  cliTest(name, BOTS, async ({ cli }) => {
    for (const [line, reason] of Object.entries(expected)) {
      const result = await cli(line);
      assert.deepEqual([result.status, result.out], [status, ""], line);
      assert.match(result.err, reason);
    }
  });
}

refusals("a wrong command line names its fault and exits with 2", 2, {
  "mtach": /no command “mtach”/,
  "match a.aw": /2 to 4 bots, and was given 1/,
  "match a.aw b.aw --generations 1": /no flag --generations/,
  "match a.aw b.aw --rounds": /--rounds needs a value/,
  "match a.aw b.aw --rounds 1000001": /1…1000000/,
  "match a.aw b.aw --size 25 --lang ru": /нужно 10 \| 15 \| 20 \| 30 \| 40/,
  "match a.aw b.aw --choice best": /--choice does not apply to autowar/,
  "tournament a.aw b.aw --json --csv": /cannot go together/,
  "train": /give --game/,
  "train a.aw --lock 2": /number 2/,
  "link a.aw": /--base/,
});

refusals("bad input names its cause and exits with 1", 1, {
  "check missing.aw": /^missing\.aw: There is no such file/,
  "match a.aw c.snake": /different games/,
  "match d.mk61 d.mk61": /do not fight/,
  "match a.aw builtin:nobody": /There are: walker/,
  "tournament a.aw b.aw --rounds 1000000 b.aw": /3,000,000 rounds in all/,
  "train a.aw --out nowhere/a.aw": /no such file or folder/,
});
