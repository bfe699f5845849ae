import assert from "node:assert/strict";
import * as fc from "fast-check";
import { snakes } from "../../../engine/snakes/mod.ts";
import { checkProperty } from "../../support/property.ts";
import { battles, seeds } from "./arbitraries.ts";
import { ask } from "./history.ts";
import { PlainBattle } from "./plain_model.ts";

function watch(battle) {
  const turns = [];
  for (;;) {
    const moment = { tick: battle.tick, step: battle.step };
    const step = battle.playStep();
    if (!step) return turns;
    turns.push({ moment, step, after: { tick: battle.tick, step: battle.step } });
  }
}

const decision = ({ card, candidates, direction }) => ({ card, candidates, direction });

Deno.test("every watched move is the plain model's", () => {
  checkProperty(
    fc.property(battles, ({ scenario, cards }) => {
      const expected = [];
      const result = new PlainBattle(cards, scenario).play((turn) => expected.push(turn));
      const battle = snakes.start(scenario);
      const turns = watch(battle).map(({ step }) => ({ actor: step.actor, ...decision(step) }));
      assert.deepEqual(turns, expected);
      assert.deepEqual(battle.result(), result);
    }),
    250,
  );
});

const actions = fc.array(
  fc.tuple(fc.constantFrom("step", "step", "play", "save", "restore", "transplant"), fc.nat(6)),
  { maxLength: 40, size: "max" },
);

Deno.test("any mix of playing, stepping, saving and restoring ends as the plain model does", () => {
  checkProperty(
    fc.property(battles, actions, seeds, ({ scenario, cards }, actions, otherSeed) => {
      let battle = snakes.start({ ...scenario, seed: otherSeed });
      battle.playTo(3);
      battle.playStep();
      battle.restart(scenario.seed);
      const saved = [battle.save()];
      for (const [action, amount] of actions) {
        if (action === "step") battle.playStep();
        if (action === "play") battle.playTo(battle.tick + amount);
        if (action === "save") saved.push(battle.save());
        if (action === "transplant") battle = snakes.start({ ...scenario, seed: otherSeed });
        if (["restore", "transplant"].includes(action)) {
          battle.restore(saved[amount % saved.length]);
        }
      }
      battle.playTo(Infinity);
      assert.deepEqual(battle.result(), new PlainBattle(cards, scenario).play());
      const straight = snakes.start(scenario);
      straight.playTo(Infinity);
      assert.deepEqual(battle.save(), straight.save());
    }),
    150,
  );
});

Deno.test("a step's record is enough to redraw the field", () => {
  checkProperty(fc.property(battles, ({ scenario }) => {
    const battle = snakes.start(scenario);
    const field = battle.picture([]).snakes;
    const moves = watch(battle).map(({ step }) => step);
    for (const { actor, direction, from, to, vacated, bitten } of moves) {
      assert.deepEqual(from, field[actor][0]);
      if (direction === null) continue;
      assert.deepEqual(field[bitten ?? actor].pop(), vacated ?? to);
      field[actor].unshift(to);
    }
    assert.deepEqual(battle.picture([]).snakes, field);
    assert.equal(battle.contacts, moves.filter(({ bitten }) => bitten !== null).length);
  }));
});

Deno.test("the explanation of a move agrees with the move, before it and after it", () => {
  checkProperty(fc.property(battles, fc.nat(), ({ scenario }, pick) => {
    const turns = watch(snakes.start(scenario));
    fc.pre(turns.length > 0);
    const { moment, step, after } = turns[pick % turns.length];
    const next = ask(scenario, "why", { snake: step.actor, move: "next" }, moment);
    assert.deepEqual(decision(next), decision(step));
    assert.deepEqual(next.moment, moment);
    assert.deepEqual(ask(scenario, "why", { snake: step.actor, move: "last" }, after), next);
    if (step.card !== null) {
      assert.equal(next.verdicts[step.card].placement.direction, step.direction);
    }
  }));
});
