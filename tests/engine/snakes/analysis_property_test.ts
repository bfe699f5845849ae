import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Random } from "../../../engine/random.ts";
import { cardWarnings } from "../../../engine/snakes/analysis.ts";
import { blankCard, ELEMENTS, GROUPS, testsOf, withCell } from "../../../engine/snakes/card.ts";
import { checkProperty } from "../../support/property.ts";
import { seeds } from "./arbitraries.ts";
import { PlainBattle } from "./plain_model.ts";
import { randomPosition, snakeOf } from "./sample_snakes.ts";

const NEAR_HEAD = [10, 16, 17, 18, 23, 25, 30, 31, 32];

function smallCard(random) {
  let card = { ...blankCard(), join: random.pick(["and", "and", "or"]) };
  for (let left = random.below(5); left >= 0; left--) {
    const [element, group] = [random.pick(ELEMENTS), random.pick(GROUPS)];
    card = withCell(card, random.pick(NEAR_HEAD), { element, group, negated: !random.below(2) });
  }
  return card;
}

function randomField(random, cards) {
  const size = 5 + random.below(3);
  const snakes = randomPosition(random, size, 4);
  return new PlainBattle([cards, cards, cards, cards], { size, snakes, seed: random.next() });
}

Deno.test("a card that has a warning never decides a move", () => {
  checkProperty(fc.property(seeds, (seed) => {
    const random = new Random(seed);
    const cards = Array.from({ length: 5 }, () => smallCard(random));
    const warned = cardWarnings(snakeOf(cards)).map(({ values }) => values.card - 1);
    fc.pre(warned.length > 0);
    for (let round = 0; round < 6; round++) {
      const battle = Object.assign(randomField(random, cards), { ticks: 8 });
      battle.play(({ card }) => assert.ok(!warned.includes(card)));
    }
  }));
});

Deno.test("a full picture of a real position never gets a warning", () => {
  checkProperty(
    fc.property(seeds, (seed) => {
      const random = new Random(seed);
      const battle = randomField(random, []);
      fc.pre(battle.snakes[0].length > 1 && battle.legalDirections(0).includes(0));
      const [x, y] = battle.snakes[0][0];
      let card = blankCard(random.below(49));
      const anyTest = { element: "empty", negated: false, group: 1 };
      for (const { cell, right, ahead } of testsOf({ ...card, cells: Array(49).fill(anyTest) })) {
        const element = battle.elementAt(0, x + right, y - ahead);
        card = withCell(card, cell, { ...anyTest, element });
      }
      assert.deepEqual(cardWarnings(snakeOf([card])), []);
    }),
    200,
  );
});
