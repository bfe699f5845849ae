import assert from "node:assert/strict";
import { mk61Syntax } from "../../../../engine/mk61/listing/syntax.ts";
import { complaintsOf, listingOf } from "./support.ts";

Deno.test("presets set registers and the angle switch", () => {
  const text = `Ra = 33333331\nРb = -8CEC6-L-. ; shown\nRД=1,62\nR7 = @end\nR0 = 6.02e23
    R1 = 0.0000009e7\nугол = ГРД\n1 2 end: С/П`;
  assert.deepEqual(listingOf(text), {
    program: [0x01, 0x02, 0x50],
    angle: "grad",
    registers: {
      0: "6.0200000e23",
      1: "0.0000009e7",
      7: "2.0000000e0",
      a: "3.3333331e7",
      b: "-8.CEC6ABAe7",
      d: "1.6200000e0",
    },
  });
});

Deno.test("each mistake is named and placed", () => {
  const cases = {
    "П0 фыва +": "unknown-word фыва",
    "П0 100 +": "number 100",
    "П0 STO +": "missing-register STO",
    "П0 БП": "missing-address БП",
    "БП nowhere": "bad-address nowhere",
    "a: 1 A: 2": "repeated-label A",
    "51 50 5G 89": "bad-byte 5G",
    "Rf = 1": "bad-register 1",
    "R1 = 123456789": "bad-value 123456789",
    "R1 = 1\nR1 = 2": "repeated-preset 2",
    "angle = turns": "bad-angle turns",
    "hin 0000 515": "bad-hin hin 0000 515",
    "hin 0104 5051": "too-long 51",
    [`${"+ ".repeat(105)}С/П 1`]: "too-long С/П",
    [`${"10 ".repeat(105)}50`]: "too-long 50",
    [`R7 = @far\n${"+ ".repeat(100)}far: +`]: "far-label @far",
  };
  for (const [text, complaint] of Object.entries(cases)) {
    assert.deepEqual(complaintsOf(text), [complaint]);
    assert.equal(mk61Syntax.parse(text).ok, false);
  }
});

Deno.test("a skipped run line leaves a note", () => {
  assert.deepEqual(complaintsOf("hin 0000 50\nrun"), ["run-skipped run"]);
});

Deno.test("a text past the size limit is refused whole", () => {
  assert.equal(mk61Syntax.parse(";".repeat(300_000)).diagnostics[0].code, "limit.program-size");
});
