import assert from "node:assert/strict";
import * as fc from "fast-check";
import { chipsOf, rowsOf, withoutChip, withTile } from "../../../features/levels/tiles.ts";
import { checkProperty } from "../../support/property.ts";

const TILES = ["Fx²", "FL0 next", "next:", "С/П"];
const wordsOf = (text) => chipsOf(text, TILES, ";").map(({ text }) => text);

Deno.test("a tile of two words is one chip, and a comment has none", () => {
  assert.deepEqual(wordsOf("next: Fx² ; FL0 next\r\n  FL0   next FL0 other"), [
    "next:",
    "Fx²",
    "FL0 next",
    "FL0",
    "other",
  ]);
});

Deno.test("each label begins a row, whatever the lines are", () => {
  const rows = rowsOf(chipsOf("1\n2\nnext: 3\n4\nend:", TILES, ";"));
  assert.deepEqual(rows.map((row) => row.map(({ text }) => text).join(" ")), [
    "1 2",
    "next: 3 4",
    "end:",
  ]);
});

Deno.test("taps change the chips as a list, keep the comments, and leave labels first", () => {
  const tap = fc.record({ at: fc.nat(), tile: fc.option(fc.constantFrom(...TILES)) });
  checkProperty(fc.property(fc.array(tap, { maxLength: 30 }), (taps) => {
    let text = "; one\n  1 2 ; two\r\nnext: 3\n";
    const expected = ["1", "2", "next:", "3"];
    for (const { at, tile } of taps) {
      const chips = chipsOf(text, TILES, ";");
      if (tile) {
        expected.splice(at % (chips.length + 1), 0, tile);
        text = withTile(text, chips, at % (chips.length + 1), tile);
      } else if (chips.length > 0) {
        expected.splice(at % chips.length, 1);
        text = withoutChip(text, chips[at % chips.length]);
      }
      assert.deepEqual(wordsOf(text), expected);
      assert.match(text, /; one[^]*; two/);
      assert.doesNotMatch(text, /\S[ \t]+next:/);
    }
  }));
});
