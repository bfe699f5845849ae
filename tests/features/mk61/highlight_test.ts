import assert from "node:assert/strict";
import { highlightListing } from "../../../features/mk61/highlight.ts";
import { mutatedListing } from "../../engine/mk61/listing/mutated.ts";

const coloursOf = (text) =>
  highlightListing(text).map(({ kind, from, to }) => `${kind} ${text.slice(from, to).trim()}`)
    .join(", ");

Deno.test("each word has the colour of the part that it plays", () => {
  const cases = {
    "R1 = 5 ; five\na: П1 фыва БП a":
      "register R1, number 5, comment ; five, definition a, register П1, command БП, label a",
    "00 БП\n01 +\n02 64\n03 •":
      "comment 00, command БП, comment 01, label +, comment 02, register 64, comment 03, number •",
    "00 БП 51\n01 07 07": "comment 00, command БП, number 51, comment 01, label 07, number 07",
    "Нажмите потом С/П\n\n02 1\n03 СП":
      "comment Нажмите потом С/П, comment 02, number 1, comment 03, command СП",
    "A0: 1,5 GOTO A0\n.DB 0FFh\n.END\nENT":
      "definition A0, number 1, number ,, number 5, command GOTO, label A0, definition .DB, number 0FFh, definition .END, comment ENT",
    "hin 0000 5150\n:show\nprint +":
      "command hin, number 51, number 50, definition :show, command print",
  };
  for (const [text, colours] of Object.entries(cases)) assert.equal(coloursOf(text), colours);
});

Deno.test("tokens are in order and do not overlap", () => {
  for (let seed = 0; seed < 300; seed++) {
    const text = mutatedListing(seed);
    const ends = [0, ...highlightListing(text).flatMap(({ from, to }) => [from, to]), text.length];
    assert.deepEqual(ends, ends.toSorted((a, b) => a - b), text);
  }
});
