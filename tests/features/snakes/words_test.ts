import assert from "node:assert/strict";
import { cardSentence } from "../../../features/snakes/card_sentence.ts";
import {
  describeMove,
  describeVerdict,
} from "../../../features/snakes/debugger/move_description.ts";
import { ask } from "../../engine/snakes/history.ts";
import { BITE, card, CHASE, HUNT, snake } from "./cards.ts";

const explain = (cards, options = {}) =>
  ask({ ...HUNT, programs: [snake(cards), "", ""], ...options }, "why", { snake: 0, move: "now" });

const told = (why, isLocked = false) =>
  Object.values(describeMove(why, "now", "en", isLocked)).join(" ").trim();

Deno.test("a card's sentence follows its groups and its head's colour", () => {
  const mixed = card("", ["#", 2, 3], ["T4", 3, 2], ["H4", 4, 3]);
  const sentences = [
    [card(""), "Whatever is around me, I move at random."],
    [
      card("", ["!#", 3, 1], ["!#", 3, 2]),
      "If there is no wall 2 cells ahead or just ahead, I go forward.",
    ],
    [
      card("", ["!#4", 3, 1], ["!#4", 3, 2]),
      "If there is no wall in at least one of the 2 marked cells straight ahead, I go forward.",
    ],
    [
      mixed,
      "If there is a wall just to the left, and either there is an enemy tail just ahead or " +
      "there is an enemy head just to the right, I go forward.",
    ],
    [
      { ...mixed, join: "or" },
      "If there is a wall just to the left, or there is an enemy tail just ahead, or " +
      "there is an enemy head just to the right, I go forward.",
    ],
  ];
  for (const [card, sentence] of sentences) assert.equal(cardSentence(card, "en"), sentence);
  assert.equal(cardSentence(BITE, "ru"), "Если прямо впереди чужой хвост, я ползу вперёд.");
});

Deno.test("several cells are told where each of them lies", () => {
  const walls = (...cells) =>
    card("", ...cells.map(([ahead, right]) => ["#", 3 + right, 3 - ahead]));
  const shapes = [
    [
      walls([1, 0], [2, 0], [3, 0], [0, 1]),
      "in all 4 marked cells (3 straight ahead and 1 straight to the right)",
      "во всех отмеченных клетках (3 прямо впереди и 1 точно справа)",
    ],
    [
      walls([1, 0], [2, 0], [3, 0], [3, 1]),
      "in all 4 marked cells (3 straight ahead and 1 ahead on the right)",
      "во всех отмеченных клетках (3 прямо впереди и 1 впереди справа)",
    ],
    [
      walls([1, 1], [2, 1], [2, 2]),
      "in all 3 marked cells ahead on the right",
      "во всех отмеченных клетках впереди справа",
    ],
    [
      walls([1, -1], [1, 0], [1, 1]),
      "in all 3 marked cells ahead",
      "во всех отмеченных клетках впереди",
    ],
    [
      walls([1, 0], [1, 1], [0, 1], [0, -1]),
      "in all 4 marked cells around me",
      "во всех отмеченных клетках вокруг",
    ],
    [walls([3, 2]), "3 cells ahead and 2 to the right", "в 3 клетках впереди и в 2 справа"],
    [
      walls([3, 0], [0, 2]),
      "both 3 cells ahead and 2 cells to the right",
      "и в 3 клетках впереди, и в 2 клетках справа",
    ],
  ];
  for (const [shape, en, ru] of shapes) {
    assert.equal(cardSentence(shape, "en"), `If there is a wall ${en}, I go forward.`);
    assert.equal(cardSentence(shape, "ru"), `Если ${ru} стена, я ползу вперёд.`);
  }
});

Deno.test("a move is told as decided by a card, random or blocked", () => {
  assert.equal(told(explain([BITE, CHASE])), "Card 2 would send it east.");
  assert.equal(
    told(explain([BITE])),
    "It would go north, east or west. No card matches. " +
      "The move is picked at random: north, east or west.",
  );
  const cornered = HUNT.snakes.with(0, [[1, 0], [2, 0], [2, 1], [1, 1], [1, 2]]);
  assert.match(told(explain([BITE], { snakes: cornered })), /^It has nowhere to go/);
});

Deno.test("the best match names the ways that it beat", () => {
  const cards = [card("", ["_4", 3, 2], ["T4", 3, 1])];
  assert.match(told(explain(cards)), /matches north, east and west, so one of them is picked/);
  assert.equal(
    told(explain(cards, { choice: "best" })),
    "Card 1 would send it east. It also matches north and west, but with fewer cells.",
  );
});

Deno.test("a locked snake's description names no card", () => {
  assert.match(told(explain([CHASE]), true), /^It would go east\. Its cards are locked/);
});

Deno.test("each card is told why it did not decide", () => {
  const backwards = card("", ["b", 3, 2]);
  const { verdicts, legal } = explain([BITE, backwards, { ...CHASE, enabled: false }, CHASE, BITE]);
  assert.deepEqual(verdicts.map((verdict) => describeVerdict(verdict, legal, "en")), [
    "No match in any direction. For instance, facing north it needs an enemy tail just ahead, " +
    "but finds empty space.",
    "Matches facing south, but the snake cannot go that way.",
    "Switched off.",
    "Matches facing east.",
    "Not tried: an earlier card matched.",
  ]);
});
