import assert from "node:assert/strict";
import * as fc from "fast-check";
import { printListing } from "../../../../engine/mk61/listing/disassemble.ts";
import { NOTATIONS } from "../../../../engine/mk61/listing/instruction.ts";
import { mk61Syntax } from "../../../../engine/mk61/listing/syntax.ts";
import { ANGLES, REGISTER_NAMES } from "../../../../engine/mk61/types.ts";
import { decodeText } from "../../../../engine/text/decode.ts";
import { listingWording } from "../../../../features/mk61/listing_diagnostics.ts";
import { checkProperty } from "../../../support/property.ts";
import { listingOf } from "./support.ts";

const value = fc.tuple(
  fc.stringMatching(/^-?[0-9A-F]\.([0-9]{7}|[0-9A-F]{7}|0000000)$/),
  fc.integer({ min: -99, max: 99 }),
).map(([mantissa, exponent]) => `${mantissa}e${exponent}`);

const listing = fc.record({
  program: fc.array(fc.nat(255), { maxLength: 105, size: "max" }),
  registers: fc.dictionary(fc.constantFrom(...REGISTER_NAMES), value, { noNullPrototype: true }),
  angle: fc.constantFrom(...ANGLES),
}, { requiredKeys: ["program", "registers"], noNullPrototype: true });

const PIECES = `00 01 10 00. 01. A0 -0 3E 51 $51 0 1 БП ПП F K П ИП STO x = |x| | \\| a: a ↑ ; # , :
  hin 0000 5150 run Ra = @a angle Адрес Код Comment --- (40) constructor`.split(/\s+/);
const jumble = fc.array(
  fc.tuple(fc.constantFrom(...PIECES), fc.constantFrom(" ", " ", "\n", "\t", "")),
  { size: "medium" },
).map((pieces) => pieces.flat().join(""));

Deno.test("printing a listing and parsing it gives the same listing", () => {
  checkProperty(fc.property(listing, (original) => {
    const forms = NOTATIONS.map((notation) => printListing(original, notation));
    const text = mk61Syntax.print(original);
    for (const form of [...forms, mk61Syntax.strip(text)]) {
      assert.deepEqual(mk61Syntax.parse(form), { ok: true, value: original, diagnostics: [] });
    }
  }));
});

Deno.test("line ends, indentation, blank lines and a byte order mark change nothing", () => {
  const joint = fc.constantFrom("\r\n", "\r", "\n\n", "\n\t", " \n  ");
  checkProperty(
    fc.property(listing, joint, (original, end) => {
      assert.deepEqual(
        listingOf(`\uFEFF${mk61Syntax.print(original).replaceAll("\n", end)}`),
        original,
      );
    }),
    50,
  );
});

Deno.test("any text gives a listing, or worded errors that lie within it", () => {
  const text = fc.oneof(jumble, fc.uint8Array().map(decodeText), fc.string({ unit: "binary" }));
  checkProperty(
    fc.property(text, (text) => {
      const parsed = mk61Syntax.parse(text);
      assert.equal(parsed.ok, parsed.diagnostics.every((it) => it.severity !== "error"));
      for (const { code, span, values } of parsed.diagnostics) {
        assert(0 <= span.from && span.from <= span.to && span.to <= text.length);
        assert.doesNotMatch(listingWording[code].ru(values), /undefined|NaN/);
      }
      if (parsed.ok) assert.deepEqual(listingOf(mk61Syntax.strip(text)), parsed.value);
    }),
    1000,
  );
});
