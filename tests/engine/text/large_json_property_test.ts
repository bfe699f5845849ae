import assert from "node:assert/strict";
import * as fc from "fast-check";
import { finish } from "../../../engine/job.ts";
import { readJson } from "../../../engine/schema.ts";
import { readLargeJson } from "../../../engine/text/large_json.ts";
import { checkProperty } from "../../support/property.ts";

const punctuation = fc.string({ unit: fc.constantFrom(...'[]{},:"\\ 0'), maxLength: 3 });
const item = fc.oneof(punctuation, fc.jsonValue({ maxDepth: 2 }));
const record = fc.dictionary(punctuation, fc.oneof(item, fc.array(item)));

Deno.test("JSON that is read in pieces, whole or damaged, gives what it gives at once", () => {
  checkProperty(
    fc.property(
      record,
      fc.nat(1),
      fc.nat(12),
      fc.nat(),
      punctuation,
      (data, indent, piece, at, junk) => {
        const whole = JSON.stringify(data, null, indent);
        const cut = at % whole.length;
        for (const text of [whole, whole.slice(0, cut) + junk + whole.slice(cut + at % 2)]) {
          assert.deepEqual(finish(readLargeJson(text, piece)), readJson(text));
        }
      },
    ),
    2000,
  );
});

Deno.test("a long list is parsed a piece at a time", () => {
  const text = JSON.stringify({ list: Array(50_000).fill({ text: '\\"],[' }) });
  const { parse } = JSON;
  const lengths = [];
  JSON.parse = (piece) => lengths.push(piece.length) && parse(piece);
  try {
    assert.equal(finish(readLargeJson(text)).value.list.length, 50_000);
  } finally {
    JSON.parse = parse;
  }
  assert.ok(Math.max(...lengths) < 101_000);
});
