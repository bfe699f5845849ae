import assert from "node:assert/strict";
import { unwrap } from "../../../engine/diagnostic.ts";
import { cardWarnings } from "../../../engine/snakes/analysis.ts";
import { parseSnake } from "../../../engine/snakes/parse.ts";
import { cardText } from "./sample_snakes.ts";

function warnings(...cards) {
  const snake = unwrap(parseSnake(cards.join("")));
  return cardWarnings(snake).map(({ code, values }) => [code, ...Object.values(values)]);
}

Deno.test("impossible cards are found", () => {
  const impossible = {
    "a wall right ahead": ["#", "@"],
    "a body right ahead, in every test of an OR group": ["B4", "@"],
    "two own tails": ["t . t", ". . .", ". @"],
    "four enemy tails": ["T T T T", ". @"],
    "no room for the neck": [".", "_ @ _", ". _"],
    "a tail beyond the wall": ["T", "#", ".", "@"],
    "a field three cells wide": [".", "# . @ . #"],
    "a head without a body": [". _", "_ H _", ". _", ". @"],
  };
  for (const [name, rows] of Object.entries(impossible)) {
    assert.deepEqual(warnings(cardText(rows)), [["snakes.never-matches", 1]], name);
  }
});

Deno.test("one possible group is enough for an OR head", () => {
  assert.deepEqual(warnings(cardText(["# T2", "@"], "card or")), []);
});

Deno.test("a card behind a wider one is never reached, but the other way round it is", () => {
  const wide = cardText(["T4 T4", "@"]);
  const narrow = cardText(["T _", ". @"]);
  assert.deepEqual(warnings(wide, narrow), [["snakes.never-reached", 2, 1]]);
  assert.deepEqual(warnings(narrow, wide), []);
});

Deno.test("a card with no tests hides all later ones, unless it is off", () => {
  const bite = cardText(["T", "@"]);
  assert.deepEqual(warnings(cardText(["@"]), bite), [["snakes.never-reached", 2, 1]]);
  assert.deepEqual(warnings(cardText(["!#", "@"]), bite), [["snakes.never-reached", 2, 1]]);
  assert.deepEqual(warnings(cardText(["@"], "card and (off)"), bite), []);
});
