import assert from "node:assert/strict";
import * as fc from "fast-check";
import { autowar } from "../../../engine/autowar/mod.ts";
import { readSource } from "../../../engine/autowar/syntax.ts";
import { decodeText } from "../../../engine/text/decode.ts";
import { autowarWording } from "../../../features/autowar/diagnostics.ts";
import { checkProperty } from "../../support/property.ts";
import { program, scenario } from "./arbitraries.ts";

const { parse, print, strip } = autowar.syntax;

const PIECES = [..."FAXEGSTKJАХЖ.:*=<>+-−019 \t\n\r", "go", "go:", "\n", " ", "ой", "NERGY", "Go"];
const nearlyProgram = fc.array(fc.constantFrom(...PIECES), { maxLength: 30 })
  .map((pieces) => pieces.join(""));
const anyText = fc.oneof(
  nearlyProgram,
  fc.uint8Array().map(decodeText),
  fc.string({ unit: "binary" }),
);

Deno.test("printing an AutoWar program and parsing it is the identity", () =>
  checkProperty(fc.property(program, (value) => {
    assert.deepEqual(parse(print(value)), { ok: true, value, diagnostics: [] });
  })));

Deno.test("any text gives an AutoWar program, or errors that have a place and words", () =>
  checkProperty(
    fc.property(anyText, (text) => {
      const parsed = parse(text);
      if (parsed.ok) assert.deepEqual(parse(strip(text)).value, parsed.value);
      else assert.ok(parsed.diagnostics.some(({ severity }) => severity === "error"));
      for (const { code, values, span, fix = span } of parsed.diagnostics) {
        for (const { from, to } of [span, fix]) {
          assert.ok(0 <= from && from <= to && to <= text.length);
        }
        for (const word of Object.values(autowarWording[code])) {
          assert.doesNotMatch(word(values), /undefined/);
        }
      }
    }),
    2000,
  ));

Deno.test("a scenario with any value in any field is refused or plays", () => {
  const field = fc.constantFrom("size", "seed", "rules", "programs", "robots", "game", "extra");
  return checkProperty(fc.property(scenario, field, fc.jsonValue(), (fields, key, value) => {
    const read = autowar.readScenario({ game: "autowar", ...fields, [key]: value });
    if (!read.ok) return assert.ok(read.diagnostics.length > 0);
    const battle = autowar.start(read.value);
    battle.playTo(Infinity);
    assert.notEqual(battle.ending, null);
  }));
});

const LINES = ["go: F.go", "G.go", "end: A.end * x", "ой", "F.end", "", "* x", "КМ", "> L", "go:"];
const lines = fc.array(fc.oneof(fc.constantFrom(...LINES), nearlyProgram), { maxLength: 6 });

Deno.test("a text that is read after an edit gives what it gives when read afresh", () =>
  checkProperty(
    fc.property(
      lines,
      fc.array(lines, { minLength: 2, maxLength: 4 }),
      lines,
      (head, edits, tail) => {
        const all = ({ commands, labels, comments, diagnostics }) => (
          { commands, labels, comments, diagnostics }
        );
        let source;
        for (const middle of edits) {
          const text = [...head, ...middle, ...tail].join("\n");
          source = readSource(text, source);
          assert.deepEqual(all(source), all(readSource(text)));
        }
      },
    ),
    2000,
  ));

Deno.test("after an edit only the changed line is read again", () => {
  const text = Array.from({ length: 100 }, (_, line) => `at${line}: F.at0 X+${line}`).join("\n");
  const before = readSource(text);
  const after = readSource(text.replace("X+50", "X+50\nL R"), before);
  const known = new Set(before.program().commands);
  const fresh = after.program().commands.filter((command) => !known.has(command));
  assert.deepEqual(fresh.map(({ letter }) => letter), ["L", "R"]);
});
