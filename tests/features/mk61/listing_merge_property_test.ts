import assert from "node:assert/strict";
import * as fc from "fast-check";
import { MK61_PROGRAMS } from "../../../content/programs/catalog.ts";
import { unwrap } from "../../../engine/diagnostic.ts";
import { assemble } from "../../../engine/mk61/listing/assemble.ts";
import { printCompact } from "../../../engine/mk61/listing/disassemble.ts";
import { NOTATIONS } from "../../../engine/mk61/listing/instruction.ts";
import { REGISTER_NAMES } from "../../../engine/mk61/types.ts";
import { mergeListing } from "../../../features/mk61/listing_merge.ts";

const read = (text) => unwrap(assemble(text));

const BUILT_INS = MK61_PROGRAMS.map(({ text }) => text.en);
const LAYOUTS = [
  "",
  "; only a comment",
  "00.П0 01.1 02.ИП0 03.× 04.L0 05.02 06.С/П ; numbered",
  "00 П0 40\n01 1 01\n02 ИП0 60 ; a table\n03 БП 51\n04 02 02",
  "40 01 60 12 5D 02 50 ; codes",
  "hin 0000 40016012",
  "00. П0\n01. С/П ; the first block\n\n20. ИП0\n21. В/О",
  "R1 = 5; R2 = 7\r\nR7 = @top ; a pointer\r\ntop: ИП1 БП00\r\nend:",
];

const byte = fc.integer({ min: 0, max: 255 });
const values = fc.constantFrom("7.0000000e0", "-8.CEC6ABAe7", "0.0000009e7", "1.2340000e150");
const change = fc.record({
  at: fc.nat(104),
  bytes: fc.array(byte, { maxLength: 6 }),
  registers: fc.dictionary(fc.constantFrom(...REGISTER_NAMES), values, { maxKeys: 2 }),
  angle: fc.constantFrom(undefined, "deg"),
});

/** The listing after keying `bytes` in, from a step in it or just past it. */
function changed(listing, { at, bytes, registers, angle }) {
  const from = at % (listing.program.length + 1);
  return {
    program: listing.program.toSpliced(from, bytes.length, ...bytes).slice(0, 105),
    registers: { ...listing.registers, ...registers },
    angle: angle ?? listing.angle,
  };
}

const merges = (texts, check) =>
  fc.assert(
    fc.property(
      fc.constantFrom(...texts),
      change,
      fc.constantFrom(...NOTATIONS),
      (text, change, notation) => {
        const wanted = changed(read(text).listing, change);
        check(text, mergeListing(text, wanted, notation), wanted, change);
      },
    ),
    { numRuns: 150 },
  );

Deno.test("a merged text assembles to what is wanted, with every comment and label", () => {
  merges([...BUILT_INS, ...LAYOUTS], (text, merged, wanted) => {
    assert.equal(printCompact(read(merged).listing), printCompact(wanted));
    for (const [comment] of text.matchAll(/(?<=^| ); .*/gm)) {
      assert(merged.includes(comment), `${comment}\n${merged}`);
    }
    assert.deepEqual(read(merged).labels, read(text).labels);
  });
});

Deno.test("in a built-in, the lines before the first changed step stay as they were", () => {
  merges(BUILT_INS, (text, _, __, change) => {
    const { listing, spans } = read(text);
    const wanted = changed(listing, { ...change, registers: {}, angle: undefined });
    const from = spans[change.at % (spans.length + 1)]?.from;
    assert(mergeListing(text, wanted, "russian").startsWith(text.slice(0, from)));
  });
});

Deno.test("a text that already says it is left alone", () => {
  for (const text of [...BUILT_INS, ...LAYOUTS]) {
    for (const notation of NOTATIONS) {
      assert.equal(mergeListing(text, read(text).listing, notation), text);
    }
  }
});

Deno.test("each layout is changed in its own manner", () => {
  for (
    const [text, wanted, expected] of [
      ["a: 1 + ; add\nb: БП a", "1 + БП 02", "a: 1 + ; add\nb: БП b"],
      ["a: 1 БП a С/П", "1 + 0 С/П", "a: 1 + 0 С/П"],
      ["1 +", "1 + 2 ×", "1 +\n2 ×\n"],
      ["00. 1\n01. +\n", "1 + С/П", "00. 1\n01. +\n02. С/П\n"],
      ["00 П0 40\n01 ИП0 60", "П0 ИП1", "00 П0 40\n01 П→x1 61"],
      ["40 01 60 12", "40 01 61 12", "40 01 61 12"],
      [
        "; Title\nR1 = 5 ; speed\nИП1",
        "R1 = 6\nR3 = 7\nИП1",
        "; Title\nR3 = 7\nR1 = 6 ; speed\nИП1",
      ],
      ["1 фыва", "1 +", "00. 1\n01. +\n"],
    ]
  ) assert.equal(mergeListing(text, read(wanted).listing, "russian"), expected);
});

Deno.test("a step added to an assembler file goes before its end, and keeps its words", () => {
  const text = ".ORG 0\nA0: ; start\n\tRM 1\n\tGOTO A0\n.END\n";
  const { listing } = assemble(text).value;
  const merged = mergeListing(text, { ...listing, program: [...listing.program, 0x50] }, "russian");
  assert.equal(merged, text.replace(".END", "С/П\n.END"));
});
