import assert from "node:assert/strict";
import * as fc from "fast-check";
import { scenariosOf } from "../../cli/input/scenarios.ts";
import { checkProperty } from "../support/property.ts";
import { inEveryEncoding } from "./support.ts";

/** Reads bytes that arrive in pieces of that length, as from a pipe. */
async function read(bytes, length) {
  async function* pieces() {
    for (let from = 0; from < bytes.length; from += length) {
      yield bytes.subarray(from, from + length);
    }
  }
  return (await Array.fromAsync(scenariosOf(pieces()))).flat();
}

const scenario = fc.record({
  game: fc.constant("autowar"),
  programs: fc.array(fc.string({ unit: "grapheme" })),
});

Deno.test("scenarios are read whole wherever the pieces break", () =>
  checkProperty(fc.asyncProperty(
    fc.array(scenario, { minLength: 1 }),
    fc.constantFrom("\n", "\r\n", "\r", "\n \n"),
    fc.constantFrom("utf-8", "utf-16le", "utf-16be"),
    fc.integer({ min: 2, max: 99 }),
    async (scenarios, ending, encoding, length) => {
      const indent = scenarios.length === 1 ? 2 : 0;
      const text = scenarios.map((one) => JSON.stringify(one, null, indent)).join(ending);
      const lines = await read(inEveryEncoding(text)[encoding], length);
      assert.deepEqual(lines.map((line) => JSON.parse(line)), structuredClone(scenarios));
    },
  )));

Deno.test("Russian that starts late in a long input is read in every encoding", async () => {
  const line = (program) => `${JSON.stringify({ game: "autowar", programs: [program] })}\n`;
  const last = line("поворот: F.поворот * идём вперёд");
  for (const padding of [0, 1000, 5000]) {
    const files = inEveryEncoding(line("PAUSE").repeat(padding) + last);
    for (const [encoding, bytes] of Object.entries(files)) {
      const lines = await read(bytes, 65_536);
      assert.deepEqual([lines.length, lines.at(-1)], [padding + 1, last.trim()], encoding);
    }
  }
});

Deno.test("a line of any bytes costs none of the scenarios around it", () =>
  checkProperty(fc.asyncProperty(fc.uint8Array(), async (noise) => {
    const good = '{"game":"snakes","programs":[""]}';
    const around = new TextEncoder().encode(`\n${good}\n`);
    const lines = await read(Uint8Array.from([...around, ...noise, ...around]), around.length);
    assert.deepEqual([lines[0], lines.at(-1)], [good, good]);
  })));
