import assert from "node:assert/strict";
import * as fc from "fast-check";
import { TICK_UNITS } from "../../../engine/autowar/commands.ts";
import { autowar } from "../../../engine/autowar/mod.ts";
import { unwrap } from "../../../engine/diagnostic.ts";
import { checkProperty } from "../../support/property.ts";
import { scenario } from "./arbitraries.ts";
import { PlainBattle } from "./plain_model.ts";
import { allSteps, ask, play, scenarioOf, startBattle } from "./support.ts";

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

Deno.test("random AutoWar battles end as they do in the plain model", () =>
  checkProperty(
    fc.property(scenario, (fields) => {
      assert.deepEqual(play(fields), new PlainBattle(fields).play().result());
    }),
    200,
  ));

const action = fc.tuple(
  fc.constantFrom("steps", "ticks", "hand over", "mark", "rewind"),
  fc.nat(40),
);

Deno.test("any mix of fast play, steps, saves and restores agrees with the plain model", () =>
  checkProperty(fc.property(scenario, fc.array(action, { maxLength: 30 }), (fields, actions) => {
    let battle = startBattle(fields);
    let spare = startBattle({ ...fields, seed: 1 });
    let mark = battle.save();
    for (const [kind, amount] of actions) {
      if (kind === "steps") { for (let n = 0; n < amount; n++) battle.playStep(); }
      if (kind === "ticks") battle.playTo(battle.tick + amount % 8);
      if (kind === "mark") mark = battle.save();
      if (kind === "rewind") battle.restore(mark);
      if (kind === "hand over") {
        spare.restore(battle.save());
        assert.deepEqual([spare.tick, spare.step], [battle.tick, battle.step]);
        assert.equal(spare.contacts, battle.contacts);
        [battle, spare] = [spare, battle];
      }
    }
    battle.playTo(Infinity);
    assert.deepEqual(battle.result(), new PlainBattle(fields).play().result());
  })));

Deno.test("a restarted AutoWar battle is the same as a new one", () =>
  checkProperty(
    fc.property(scenario, fc.nat(), (fields, seed) => {
      const battle = startBattle(fields);
      battle.playTo(30);
      battle.playStep();
      battle.restart(seed);
      battle.playTo(Infinity);
      assert.deepEqual(battle.result(), play({ ...fields, seed }));
    }),
    40,
  ));

Deno.test("a step's record explains where the program went, and accounts for the whole tick", () =>
  checkProperty(
    fc.property(scenario, (fields) => {
      const programs = fields.programs.map((text) => unwrap(autowar.syntax.parse(text)));
      let spent = 0;
      for (const step of allSteps(startBattle(fields))) {
        const { commands, labels } = programs[step.team];
        const index = labels.find(({ name }) => name === step.jumpedTo)?.index ?? step.command + 1;
        if (step.outcome.kind !== "returned") assert.equal(step.next, index % commands.length);
        spent += step.units + step.waited;
        assert.ok(step.waited > 0 ? spent === TICK_UNITS : spent <= TICK_UNITS);
        if (spent === TICK_UNITS || step.energy === 0) spent = 0;
      }
      assert.equal(spent, 0);
    }),
    60,
  ));

Deno.test("an army's profile balances with its energy and its robots", () =>
  checkProperty(
    fc.property(scenario, (fields) => {
      const checked = scenarioOf(fields);
      const startingSizes = autowar.start(checked).standing().sizes;
      play(fields).teams.forEach(({ robots, energy }, team) => {
        const profile = ask(checked, { tick: 0, step: 0 }, "profile", { team, whole: true });
        const { sources, sinks, births, deaths, commands } = profile;
        assert.equal(sum(Object.values(sources)) - sum(Object.values(sinks)), energy);
        assert.equal(startingSizes[team] + births - deaths, robots);
        assert.equal(sum(commands.map(({ units }) => units)), profile.units);
        assert.equal(sum(commands.map(({ waited }) => waited)), profile.waited);
      });
    }),
    60,
  ));
