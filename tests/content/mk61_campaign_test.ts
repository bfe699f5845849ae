import assert from "node:assert/strict";
import { chapters } from "../../content/levels/mk61/chapters.ts";
import { levelIn } from "../../content/levels/level.ts";
import { unwrap } from "../../engine/diagnostic.ts";
import { mk61Syntax } from "../../engine/mk61/listing/syntax.ts";
import { OPCODES } from "../../engine/mk61/opcodes.ts";
import { recordScript } from "../../engine/mk61/recording/record.ts";
import { keysOfLines } from "../../engine/mk61/recording/recording.ts";
import { chipsOf, withTile } from "../../features/levels/tiles.ts";
import { grade, testCampaign } from "./campaign.ts";

const levels = chapters.flatMap(({ levels }) => Object.entries(levels));

function bytesOf(text) {
  return unwrap(mk61Syntax.parse(text)).program;
}

/** The families of a program's instructions. A jump's address is no instruction. */
function ideasOf(text) {
  const bytes = bytesOf(text);
  const families = [];
  for (let step = 0; step < bytes.length; step += OPCODES[bytes[step]].length) {
    families.push(OPCODES[bytes[step]].family);
  }
  return families;
}

function chipTexts(text, tools) {
  return chipsOf(text, tools, ";").map((chip) => chip.text);
}

/** The text after each tile is tapped in turn, with no chip chosen. */
function tap(text, tiles, tools) {
  return tiles.reduce((text, tile) => {
    const chips = chipsOf(text, tools, ";");
    return withTile(text, chips, chips.length, tile);
  }, text);
}

function passes(slug, text) {
  const [, source] = levels.find(([name]) => name === slug);
  return unwrap(grade(levelIn("mk61", source, "en"), text)).passed;
}

testCampaign("mk61", chapters, { least: 12, ideasOf });

Deno.test("the first level is won by adding its first tile", () => {
  const [slug, { start, tools }] = levels[0];
  assert.ok(passes(slug, tap(start, [tools[0]], tools)));
});

for (const [index, [slug, { start, solutions, tools, trials }]] of levels.entries()) {
  Deno.test(`mk61/${slug} can be solved by taps`, () => {
    const given = chipTexts(start, tools);
    assert.deepEqual(
      chipTexts(solutions[0], tools).slice(0, given.length),
      given,
      "it only adds to the start",
    );
    for (const solution of solutions) {
      const chips = chipTexts(solution, tools);
      // What has no tile must be kept from the start, in the same order.
      let kept = 0;
      for (const chip of chips.filter((chip) => !tools.includes(chip))) {
        kept = given.indexOf(chip, kept) + 1;
        assert.ok(kept > 0, `${chip} has no tile`);
      }
      assert.deepEqual(bytesOf(tap("", chips, tools)), bytesOf(solution));
    }
  });

  Deno.test(`mk61/${slug} offers a few tiles, all of them taught`, () => {
    const isEarly = chapters.slice(0, 2).some(({ levels }) => slug in levels);
    assert.ok(tools.length >= 2 && tools.length <= (isEarly ? 10 : 16));
    assert.equal(new Set(tools).size, tools.length);
    const taught = levels.slice(0, index + 1).flatMap(([, { teaches = [] }]) => teaches);
    // Together the tiles assemble only if every jump's label is among them.
    const offered = ideasOf(tools.join("\n"));
    assert.deepEqual(offered.filter((idea) => !taught.includes(idea)), []);
  });

  Deno.test(`mk61/${slug} relies on no unspecified behaviour`, () => {
    for (const listing of solutions) {
      for (const lines of trials) {
        const { frames } = recordScript({ listing, keys: keysOfLines(lines) }).recording;
        assert.deepEqual(frames.flatMap(({ note }) => note ?? []), []);
      }
    }
  });

  Deno.test(`mk61/${slug} is not solved by a bare stop or a constant`, () => {
    for (const text of ["С/П", "Сx С/П", "Сx 1 С/П"]) assert.ok(!passes(slug, text), text);
  });
}

const NEAR_MISSES = [
  ["no-minus", "always changes the sign", "/-/ С/П"],
  ["change", "subtracts the wrong way round", "− С/П"],
  ["piggy-bank", "stores nothing", "+ С/П"],
  ["round", "only cuts", "К[x] С/П"],
  ["round", "always rounds up", "В↑ 1 + К[x] С/П"],
  ["nobody-came", "always divides", "÷ С/П"],
  ["greater", "trusts Кmax", "Кmax С/П"],
  ["germs", "multiplies by the hours", "× 2 × С/П"],
  ["total", "starts its sum with the pointer", "x→П0 6 x→П4\nnext: КП→x4 + FL0 next С/П"],
  ["ships-left", "counts a miss too", "КП→x0 П→x0 С/П"],
  ["sweep", "lets 100 through", "+ x→П1 1 0 1 − Fx≥0 keep 1 + С/П\nkeep: П→x1 С/П"],
  ["never-twice", "remembers one square", "П→x1 ↔ x→П1 − Fx=0 new 1 С/П\nnew: 0 С/П"],
];

for (const [slug, mistake, text] of NEAR_MISSES) {
  Deno.test(`mk61/${slug} fails a program that ${mistake}`, () => {
    assert.equal(passes(slug, text), false);
  });
}
