import assert from "node:assert/strict";
import * as fc from "fast-check";
import { unwrap } from "../../../engine/diagnostic.ts";
import { Random } from "../../../engine/random.ts";
import { snakes } from "../../../engine/snakes/mod.ts";
import { readSnk } from "../../../engine/snakes/snk.ts";
import { snakesWording } from "../../../features/snakes/diagnostics.ts";
import { checkProperty } from "../../support/property.ts";
import { battles, randomCards, seeds } from "./arbitraries.ts";
import { encodeSnk, plainSnk } from "./gamos_file.ts";

const { parse, print } = snakes.syntax;

const line = fc.string({ unit: "binary" }).map((text) => text.replace(/[\r\n]/g, "").trim());
const anySnake = fc.record({
  name: line,
  author: line,
  about: fc.array(line).map((lines) => lines.join("\n").trim()),
  colour: line,
  lock: line,
  cards: fc.tuple(seeds, line).map(([seed, note]) =>
    randomCards(new Random(seed)).map((card) => ({ ...card, note }))
  ),
}, { noNullPrototype: true });

function assertValueOrDiagnostic(parsed) {
  for (const { code } of parsed.diagnostics) assert.ok(code in snakesWording, code);
  if (parsed.ok) assert.deepEqual(unwrap(parse(print(parsed.value))), parsed.value);
  else assert.ok(parsed.diagnostics.some(({ severity }) => severity === "error"));
}

Deno.test("printing and then parsing gives the same snake", () => {
  checkProperty(fc.property(anySnake, (snake) => {
    assert.deepEqual(unwrap(parse(print(snake))), snake);
  }));
});

Deno.test("any text gives a snake or a diagnostic", () => {
  const scraps = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("", "\n", "@", "!", "T9", "…", "\ncard ", "(off)", "\nname:", "\r"),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(4), scraps), { maxLength: 3 });
  checkProperty(
    fc.property(anySnake, edits, (snake, edits) => {
      const text = edits.reduce((text, [place, cut, scrap]) => {
        const at = place % (text.length + 1);
        return text.slice(0, at) + scrap + text.slice(at + cut);
      }, print(snake));
      const parsed = parse(text);
      assertValueOrDiagnostic(parsed);
      for (const { span } of parsed.diagnostics) assert.ok(span.from < span.to, text);
    }),
    200,
  );
});

Deno.test("any bytes give a Gamos snake or a diagnostic", () => {
  const changes = fc.array(fc.tuple(fc.nat(408), fc.nat(255)), { maxLength: 6 });
  const nearlyRight = changes.map((list) =>
    encodeSnk(list.reduce((plain, [offset, byte]) => plain.with(offset, byte), plainSnk(2)))
  );
  const files = fc.oneof(nearlyRight, fc.uint8Array({ maxLength: 1700, size: "max" }));
  checkProperty(fc.property(files, (bytes) => assertValueOrDiagnostic(readSnk(bytes))), 300);
});

Deno.test("any data gives a scenario that plays, or a diagnostic", () => {
  const fields = fc.constantFrom("programs", "seed", "ticks", "choice", "size", "snakes", "rules");
  const cells = fc.array(fc.array(fc.array(fc.integer({ min: -1, max: 6 }), { maxLength: 3 })));
  const values = fc.oneof(fc.jsonValue(), fc.nat(50), cells);
  checkProperty(fc.property(battles, fields, values, ({ scenario }, field, value) => {
    const read = snakes.readScenario({ ...scenario, [field]: value });
    if (!read.ok) return assert.equal(read.diagnostics[0].severity, "error");
    const battle = snakes.start(read.value);
    const total = () => battle.standing().sizes.reduce((sum, length) => sum + length);
    const before = total();
    battle.playTo(20);
    assert.equal(total(), before);
  }));
});
