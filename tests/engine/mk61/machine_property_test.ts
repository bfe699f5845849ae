import assert from "node:assert/strict";
import * as fc from "fast-check";
import { displayCells } from "../../../engine/mk61/display_text.ts";
import { KEY_NAMES } from "../../../engine/mk61/keys.ts";
import { OPCODES } from "../../../engine/mk61/opcodes.ts";
import { runMk61Scenario } from "../../../engine/mk61/scenario.ts";
import { CalculatorSession } from "../../../engine/mk61/session.ts";
import { ANGLES, REGISTER_NAMES } from "../../../engine/mk61/types.ts";
import { makeValue } from "../../../engine/mk61/value.ts";
import { parseValue, printValue, shortText } from "../../../engine/mk61/value_text.ts";
import { checkProperty } from "../../support/property.ts";

const exponent = fc.oneof(fc.integer({ min: -9, max: 9 }), fc.integer({ min: -500, max: 499 }));
const value = fc.tuple(fc.constantFrom(0, 9), fc.integer(), exponent).map((parts) =>
  makeValue(...parts)
);
const code = fc.noBias(fc.oneof(fc.nat(0xFF), fc.nat(0x3F)));

const setup = fc.record({
  program: fc.array(code, { maxLength: 105, size: "max" }),
  registers: fc.dictionary(fc.constantFrom(...REGISTER_NAMES), value.map(printValue)),
  angle: fc.constantFrom(...ANGLES),
});

const action = fc.oneof(
  { weight: 5, arbitrary: fc.constantFrom(...KEY_NAMES).map((key) => ["press", [key]]) },
  { weight: 3, arbitrary: fc.constant(["step"]) },
  fc.constant(["press", ["R/S"]]),
  fc.constant(["run", { instructions: 200 }]),
  fc.constant(["stop"]),
);
const actions = fc.array(action, { maxLength: 60, size: "max" });

const perform = (session, [method, argument]) => session[method](argument);

function started(loaded, earlier = []) {
  const session = new CalculatorSession();
  session.load(loaded);
  for (const one of earlier) perform(session, one);
  return session;
}

function assertWellFormed(view) {
  assert.equal(displayCells(view.display).length, 12, view.display);
  for (const text of [view.x, view.y, view.z, view.t, view.x1, view.x2]) {
    assert.equal(printValue(parseValue(text)), text);
  }
}

Deno.test("any program and any keys leave a well-formed calculator that can be saved", () => {
  checkProperty(fc.property(setup, actions, (loaded, list) => {
    const session = started(loaded);
    for (const one of list) {
      assertWellFormed(perform(session, one));
      assert.deepEqual(new CalculatorSession().restore(session.save()).diagnostics, []);
    }
  }));
});

Deno.test("every operation finishes on any two values, in every angle mode", () => {
  checkProperty(
    fc.property(value, value, fc.constantFrom(...ANGLES), (y, x, angle) => {
      const saved = started({ angle }).save();
      for (const { code } of OPCODES.slice(0x10, 0x40)) {
        const session = new CalculatorSession();
        const program = saved.machine.program.with(0, code);
        assert.ok(session.restore({ ...saved, machine: { ...saved.machine, x, y, program } }).ok);
        assertWellFormed(session.step());
      }
    }),
    60,
  );
});

Deno.test("a restored calculator goes on exactly as the one that was saved", () => {
  checkProperty(fc.property(setup, actions, actions, (loaded, earlier, later) => {
    const original = started(loaded, earlier);
    original.pause();
    const restored = new CalculatorSession();
    assert.ok(restored.restore(JSON.parse(JSON.stringify(original.save()))).ok);
    for (const one of later) {
      perform(original, one);
      perform(restored, one);
    }
    assert.deepEqual(restored.save(), original.save());
  }));
});

Deno.test("stepping back through a run visits the very states that stepping forward does", () => {
  checkProperty(fc.property(setup, actions, fc.nat(40), (loaded, earlier, instructions) => {
    const [ran, stepped] = [0, 1].map(() => {
      const session = started(loaded, [...earlier, ["stop"]]);
      session.press(["CX", "CX", "F", "CHS", "R/S"]);
      return session;
    });
    const before = ran.view().instructions;
    const executed = ran.run({ instructions }).instructions - before;
    const states = Array.from({ length: executed }, () => {
      const state = stepped.save();
      stepped.step();
      return state;
    });
    assert.deepEqual(ran.save(), stepped.save());
    for (const state of states.reverse()) {
      ran.stepBack();
      assert.deepEqual(ran.save(), state);
    }
  }));
});

Deno.test("step back undoes any key", () => {
  checkProperty(fc.property(setup, actions, fc.constantFrom(...KEY_NAMES), (loaded, list, key) => {
    const session = started(loaded, [...list, ["stop"]]);
    const before = session.save();
    session.press([key]);
    session.stepBack();
    assert.deepEqual(session.save(), before);
  }));
});

Deno.test("any data gives a result or a diagnostic, as a scenario and as a saved state", () => {
  const saved = new CalculatorSession().save();
  const scenario = { game: "mk61", program: "50", steps: [{ keys: ["R/S"] }], registers: {} };
  const spoilt = (whole) =>
    fc.tuple(fc.constantFrom(...Object.keys(whole)), fc.jsonValue())
      .map(([field, junk]) => ({ ...whole, [field]: junk }));
  const data = fc.oneof(
    fc.jsonValue(),
    spoilt(scenario),
    spoilt(saved.machine).map((machine) => ({ ...saved, machine })),
  );
  checkProperty(
    fc.property(data, (junk) => {
      for (const parsed of [runMk61Scenario(junk), new CalculatorSession().restore(junk)]) {
        assert.ok(parsed.ok || parsed.diagnostics[0].severity === "error");
      }
    }),
    300,
  );
});

Deno.test("a value's text reads back as the same value, and the short form loses no digit", () => {
  checkProperty(fc.property(value, (stored) => {
    assert.deepEqual(parseValue(printValue(stored)), stored);
  }));
  const decimal = fc.tuple(
    fc.integer({ min: -99_999_999, max: 99_999_999 }),
    fc.integer({ min: -20, max: 20 }),
  );
  checkProperty(fc.property(decimal, ([digits, power]) => {
    const read = parseValue(`${digits}e${power}`);
    assert.equal(Number(printValue(read)), Number(`${digits}e${power}`));
    assert.deepEqual(parseValue(shortText(read)), read);
  }));
});
