import assert from "node:assert/strict";
import { snakes } from "../../../engine/snakes/mod.ts";
import { printSnake } from "../../../engine/snakes/syntax.ts";
import { ask } from "./history.ts";
import { cardText, snakeOf } from "./sample_snakes.ts";

const program = [
  cardText(["_ H", "@"]),
  cardText(["b", "@"]),
  cardText(["@"], "card and (off)"),
  cardText([". T", ". .", "@"]),
  cardText(["@"]),
].join("");

// The snake faces north, and a dead cell lies two ahead and one to its left.
const scene = { programs: [program, ""], size: 9, snakes: [[[4, 4], [4, 5], [4, 6]], [[3, 2]]] };

Deno.test("a drawn position is explained card by card", () => {
  const { reason, card, legal, direction, verdicts } = ask(scene, "why", { snake: 0, move: "now" });
  assert.deepEqual([reason, card, legal, direction], ["card", 3, [0, 1, 3], 0]);
  const outcomes = verdicts.map(({ outcome }) => outcome);
  assert.deepEqual(outcomes, ["failed", "illegal", "off", "decided", "unreached"]);

  const { mirrored, tests: [{ at, found, passed }] } = verdicts[3].placement;
  assert.deepEqual([mirrored, at, found, passed], [true, [3, 2], "enemyTail", true]);
  assert.deepEqual(verdicts[0].placement.tests.map(({ passed }) => passed), [true, false]);
  assert.equal(verdicts[1].placement.direction, 2);
});

Deno.test("random and blocked moves say so", () => {
  const free = ask({ ...scene, programs: ["", ""] }, "why", { snake: 0, move: "now" });
  assert.deepEqual([free.reason, free.candidates, free.direction], ["random", [0, 1, 3], null]);
  const knot = { programs: [program], snakes: [[[0, 0], [0, 1], [1, 1], [1, 0], [2, 0]]] };
  assert.equal(ask(knot, "why", { snake: 0, move: "next" }).reason, "blocked");
});

Deno.test("there is no answer about a move that is not made", () => {
  assert.equal(ask(scene, "why", { snake: 0, move: "last" }), null);
  assert.equal(ask(scene, "why", { snake: 1, move: "now" }), null);
  assert.equal(ask(scene, "why", { snake: 3, move: "next" }), null);
  assert.equal(ask({ ...scene, ticks: 0 }, "why", { snake: 0, move: "next" }), null);
});

Deno.test("firings count the turns up to the moment asked about", () => {
  const firings = (tick) => ask(scene, "firings", { snake: 0 }, { tick, step: 0 });
  assert.deepEqual(firings(0), { cards: [0, 0, 0, 0, 0], random: 0, blocked: 0 });
  assert.deepEqual(firings(2), { cards: [0, 0, 0, 1, 1], random: 0, blocked: 0 });
});

Deno.test("a card made from the surroundings asks for that move there", () => {
  for (const direction of [0, 1, 3]) {
    const card = ask(scene, "surroundings", { snake: 0, move: "now", direction });
    const programs = [printSnake(snakeOf([card])), ""];
    const why = ask({ ...scene, programs }, "why", { snake: 0, move: "now" });
    assert.deepEqual([why.card, why.candidates], [0, [direction]]);
  }
});

Deno.test("breakpoints stop before a card's move and after a bite", () => {
  const bite = { actor: 0, direction: 1, card: 2, bitten: 1 };
  const blocked = { actor: 0, direction: null, card: null, bitten: null };
  assert.equal(snakes.stopsAt({ kind: "card", snake: 0, card: 2 }, bite), "before");
  assert.equal(snakes.stopsAt({ kind: "card", snake: 1, card: 2 }, bite), null);
  assert.equal(snakes.stopsAt({ kind: "card", snake: 0, card: null }, blocked), null);
  const stops = [null, 0, 1, 2].map((snake) => snakes.stopsAt({ kind: "bite", snake }, bite));
  assert.deepEqual(stops, ["after", "after", "after", null]);
  assert.equal(snakes.stopsAt({ kind: "bite", snake: null }, blocked), null);
});
