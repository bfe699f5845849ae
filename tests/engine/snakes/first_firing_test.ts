import assert from "node:assert/strict";
import { BITE, CHASE, HUNT, snake } from "../../features/snakes/cards.ts";
import { ask } from "./history.ts";

Deno.test("a card made of a move decides at its first firing, which is that move or earlier", () => {
  let earlier = 0;
  for (let seed = 1; seed <= 5; seed++) {
    for (let tick = 0; tick < 40; tick += 3) {
      const [query, now] = [{ snake: 0, move: "next" }, { tick, step: 0 }];
      const blank = { seed, programs: ["", ""] };
      const { moment: until, legal: [direction] } = ask(blank, "why", query, now);
      if (direction === undefined) continue;
      const card = ask(blank, "surroundings", { ...query, direction }, now);
      const changed = { seed, programs: [snake([card]), ""] };
      const first = ask(changed, "firstFiring", { snake: 0, card: 0, until });
      const why = ask(changed, "why", query, first);
      assert.deepEqual([why.card, why.moment], [0, first]);
      assert.deepEqual(why.position, ask(blank, "why", query, first).position);
      assert.deepEqual(ask(changed, "firings", { snake: 0 }, first).cards, [0]);
      if (first.tick < tick) earlier++;
    }
  }
  assert.ok(earlier > 0);
});

Deno.test("a firing after the given moment is not found", () => {
  const hunt = { ...HUNT, programs: [snake([BITE, CHASE]), "", ""] };
  const firstBite = (tick) =>
    ask(hunt, "firstFiring", { snake: 0, card: 0, until: { tick, step: 0 } });
  assert.deepEqual([firstBite(0), firstBite(5).tick], [null, 1]);
});
