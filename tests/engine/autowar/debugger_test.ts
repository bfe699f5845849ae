import assert from "node:assert/strict";
import { autowar } from "../../../engine/autowar/mod.ts";
import { allSteps, ask, robot, scenarioOf } from "./support.ts";

const at = (tick, step = 0) => ({ tick, step });

const radio = scenarioOf({
  size: 10,
  programs: ["E<60.ear S6.help P\near: X=7 C.listen\nP\nlisten: H P\nhelp: Y=D P", "L"],
  robots: [robot(0, 1, 1, "N", 90), robot(0, 4, 1, "E"), robot(1, 5, 1, "N")],
});

// Robot 0 divides at once, and robot 1 bites the child, robot 2, from behind until it dies.
const ambush = scenarioOf({
  size: 10,
  ticks: 40,
  programs: ["F\nrest: G.rest", "A"],
  robots: [robot(0, 2, 2, "E", 98), robot(1, 1, 2, "E")],
});

Deno.test("inspecting a robot in mid-turn shows all that it knows", () => {
  assert.deepEqual(ask(radio, at(0, 5), "robot", { robot: 1 }).state, {
    cell: 14,
    facing: 1,
    energy: 50,
    registers: [7, 0, 0],
    sensors: { D: 0, E: 50, M: 0, N: 1 },
    ahead: "enemy",
    unitsLeft: 11,
    current: { command: 6, label: "listen", offset: 0 },
    stack: [{ command: 5, label: "ear", offset: 2 }],
    message: { label: "help", sender: 0, source: 11 },
    pointer: null,
    steering: false,
    radioRange: 6,
  });
  const { message, pointer, steering, sensors } = ask(radio, at(0, 6), "robot", { robot: 1 }).state;
  assert.deepEqual([message, pointer, steering, sensors.D], [null, 11, true, 3]);
  const unitsLeft = (id) => ask(radio, at(0, 5), "robot", { robot: id }).state.unitsLeft;
  assert.deepEqual([unitsLeft(0), unitsLeft(2)], [0, 20]);
});

Deno.test("a trace gives the reason for each jump", () => {
  const trace = ask(radio, at(0, 6), "trace", { robot: 1 });
  assert.deepEqual(trace.map(({ step }) => [step.outcome, step.jumpedTo]), [
    [{ kind: "compared", left: 50, operator: "<", right: 60, holds: true }, "ear"],
    [{ kind: "computed", result: 7 }, null],
    [{ kind: "went" }, "listen"],
    [{ kind: "heard", label: "help", sender: 0, source: 11 }, "help"],
  ]);
  assert.deepEqual(trace[0].moment, at(0, 2));
});

Deno.test("a robot's report leads to its parent and children", () => {
  assert.equal(ask(ambush, at(0), "robot", { robot: 2 }), null);
  const child = ask(ambush, at(0, 1), "robot", { robot: 2 });
  assert.deepEqual([child.parent, child.bornAt, child.state.unitsLeft], [0, 0, 0]);
  const parent = ask(ambush, at(1), "robot", { robot: 0 });
  assert.deepEqual([parent.parent, parent.children, parent.divisions], [null, [2], 1]);
});

Deno.test("a dead robot's report and trace end with what killed it", () => {
  const { death, state } = ask(ambush, at(35), "robot", { robot: 2 });
  assert.deepEqual([death.moment.tick, death.step.actor, death.step.target.died], [2, 1, true]);
  assert.equal(state.energy, -death.step.target.energyChange);
  assert.deepEqual(ask(ambush, at(35), "trace", { robot: 2 }).at(-1), death);
  assert.equal(ask(ambush, death.moment, "robot", { robot: 2 }).death, null);

  const starved = ask(scenarioOf({ programs: ["A"] }), at(25), "robot", { robot: 0 }).death;
  assert.deepEqual([starved.moment, starved.step.outcome.kind], [at(24), "missed"]);
});

Deno.test("breakpoints stop before a command and after an event", () => {
  const stops = (scenario, breakpoint) =>
    allSteps(autowar.start({ ...scenario, ticks: 4 })).flatMap((step) => {
      const side = autowar.stopsAt({ robot: null, ...breakpoint }, step);
      return side ? [`${side} ${step.actor}${step.letter}`] : [];
    });
  assert.deepEqual(stops(ambush, { kind: "command", team: 0, command: 0 }), [
    "before 0F",
    "before 2F",
  ]);
  assert.deepEqual(stops(ambush, { kind: "command", team: 0, robot: 2, command: 0 }), [
    "before 2F",
  ]);
  assert.deepEqual(stops(ambush, { kind: "divided", team: 0 }), ["after 0F"]);
  assert.deepEqual(stops(ambush, { kind: "attacked", team: 0 }), Array(3).fill("after 1A"));
  assert.deepEqual(stops(ambush, { kind: "attacked", team: 1 }), []);
  assert.deepEqual(stops(ambush, { kind: "died", team: 0, robot: 2 }), ["after 1A"]);
  assert.deepEqual(stops(radio, { kind: "heard", team: 0, robot: 1 })[0], "after 1H");
});

Deno.test("a profile shows waiting and commands that never ran, wherever it was asked before", () => {
  const scenario = scenarioOf({ programs: ["go: F G.go\nA"] });
  for (const earlier of [at(4), at(30)]) {
    ask(scenario, earlier, "profile", { team: 0 });
    const { commands, sources, until } = ask(scenario, at(10), "profile", { team: 0 });
    assert.deepEqual(commands, [
      { runs: 5, units: 100, waited: 90 },
      { runs: 5, units: 10, waited: 0 },
      { runs: 0, units: 0, waited: 0 },
    ]);
    assert.deepEqual([sources.start, sources.moving, until], [50, 10, at(10)]);
  }
});
