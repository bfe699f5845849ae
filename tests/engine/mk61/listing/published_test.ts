import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { unwrap } from "../../../../engine/diagnostic.ts";
import { assemble } from "../../../../engine/mk61/listing/assemble.ts";
import { printHex } from "../../../../engine/mk61/listing/disassemble.ts";
import { mk61Syntax } from "../../../../engine/mk61/listing/syntax.ts";
import { readProgramFile } from "../../../../engine/program_file.ts";
import { listingWording } from "../../../../features/mk61/listing_diagnostics.ts";
import expected from "./published/expected.json" with { type: "json" };
import { complaintsOf, hexOf, listingOf } from "./support.ts";

const fileOf = (name) => readFileSync(new URL(`published/${name}`, import.meta.url));
const two = (n) => `${n}`.padStart(2, "0");
const numbered = (steps, first = 0) =>
  steps.split(" ").map((step, n) => `${two(first + n)}\t${step.replace("_", " ")}\n`).join("");

/** Each case is a text, its bytes (or null for an error) and its diagnostics. */
function check(cases) {
  for (const [text, hex, ...complaints] of cases) {
    const parsed = mk61Syntax.parse(text);
    const got = [parsed.ok ? printHex(parsed.value) : null, ...complaintsOf(text)];
    assert.deepEqual([text, ...got], [text, hex, ...complaints]);
    for (const { code, values } of parsed.diagnostics) {
      const { en, ru } = listingWording[code];
      assert.doesNotMatch(en(values) + ru(values), /undefined|NaN/);
    }
    if (parsed.ok) assert.deepEqual(listingOf(mk61Syntax.strip(text)), parsed.value);
  }
}

for (const [name, hex] of Object.entries(expected)) {
  Deno.test(`published: ${name}`, () => {
    const { text } = unwrap(readProgramFile(name.replace(".txt", ".pmk"), fileOf(name)));
    assert.equal(hexOf(text), hex);
    assert.equal(hexOf(text.replaceAll("\n", "\r\n").replaceAll("\t", "  ").trim()), hex);
    assert.deepEqual(listingOf(mk61Syntax.strip(text)), listingOf(text));
  });
}

Deno.test("a numbered step after a jump may be the instruction whose code is the address", () => {
  check([
    [
      numbered("ПП хП1 БП Fx^2 FL0 БП С/П"),
      "53 41 51 22 5D 51 50",
      "code-as-address хП1",
      "code-as-address Fx^2",
      "code-as-address БП",
    ],
    ["00.БП 01.К[x] 02.+", "51 34 10", "code-as-address К[x]"],
    [
      numbered("Fx<0 F_sin Fx>0 ÷"),
      "5C 1C 59 13",
      "code-as-address F sin",
      "guessed-name Fx>0",
      "code-as-address ÷",
    ],
    ["00 БП 51\n01 + 10", "51 10", "code-as-address +"],
    ["00 БП 51\n01 + 11", null, "code-as-address +", "wrong-code 11"],
    ["П0 БП С/П", null, "bad-address С/П"],
    [numbered("БП фыва +"), null, "bad-address фыва"],
    ["00. L2: +\n01. БП\n02. L1", null, "bad-address L1"],
  ]);
});

Deno.test("digits on a numbered step are a code, in hex or in decimal", () => {
  check([
    [numbered("П1 51 04 + 22"), "41 51 04 10 22", "bare-code 51", "bare-code 22"],
    [numbered("ИП1 99 +"), "61 99 10", "bare-code 99"],
    [numbered("65 97 Fx^2 +"), "41 61 22 10", "decimal-code 65", "decimal-code 97"],
    [numbered("+ 215 БП 12 -"), "10 D7 51 12 11", "decimal-code 215"],
    [
      numbered("+ 106 81 18 - ×"),
      "10 6A 51 12 11 12",
      "decimal-code 106",
      "decimal-code 81",
      "code-as-address 18",
    ],
    [numbered("П1 100 ×"), null, "number 100"],
    [numbered("П1 365 ×"), null, "number 365"],
    ["00. П1\n01. 25\n03. ×", null, "bare-code 25", "wrong-address 03"],
    ["П1 34 ×", null, "ambiguous 34"],
  ]);
});

Deno.test("a block may start at a later address, but a lost step is an error", () => {
  check([
    [numbered("1 С/П") + numbered("2 +", 5), "01 50 00 00 00 02 10", "gap 05"],
    ["00.ПП 01.04 02.С/П\n04.В/О", "53 04 50 00 52", "gap 04"],
    ["00. ПП\n01. sub\n02. С/П\nsub:\n05. +\n06. В/О", "53 05 50 00 00 10 52", "gap 05"],
    ["03: 0E 22\n05: 12 50", "00 00 00 0E 22 12 50", "gap 03"],
    ["02 + 10\n03 С/П 50", "00 00 10 50", "gap 02"],
    [numbered("1 С/П") + numbered("2 +", 3), null, "wrong-address 03"],
    [numbered("1 +") + numbered("2 +", 5), null, "wrong-address 05"],
    [numbered("1 БП") + numbered("2 +", 5), null, "wrong-address 05", "short-address 2"],
    [numbered("П1 + С/П", 1), null, "wrong-address 01"],
    ["00. +\n01. С/П\n20. +\n03. +", null, "wrong-address 20"],
  ]);
});

Deno.test("each byte's span is its word, and is empty where the text leaves a cell out", () => {
  const wordsAt = (text) =>
    unwrap(assemble(text)).spans.map(({ from, to }) => text.slice(from, to)).join("|");
  assert.equal(wordsAt(`Сумма чисел\n\n${numbered("БП +")}04 •\n05 34`), "БП|+|||•|34");
  assert.equal(wordsAt(".ORG 1\nA1: 1,5 GOTO A1\n.DB 7,0Fh"), "|1|,|5|GOTO|A1|7|0Fh");
  assert.equal(wordsAt("hin 0001 5150"), "|51|50");
});

Deno.test("rare spellings read, and doubtful ones warn", () => {
  check([
    ["1 ∙ К|| К() [] Fsinᐨ¹ cosᐨ¹ F ѻ В\\О R\\S К В^", "01 0A 31 35 34 19 1A 25 52 50 3B"],
    [
      "x > 0 07 Кx>0 7 Kx>0a",
      "59 07 97 9A",
      "guessed-name x > 0",
      "guessed-name Кx>0 7",
      "guessed-name Kx>0a",
    ],
    ["Кπ К x² К^ К↑", "26 28 37 3B", "guessed-name Кπ", "guessed-name К x²", "guessed-name К^"],
    ["00. П0 во втором\n01. +", "40 10", "remark во втором"],
  ]);
});

Deno.test("an assembler file has directives, labels and whole numbers", () => {
  check([
    [".org 2\n12.5EE3+/- M A 10 GOTO 2\n.end", "00 00 01 02 0A 05 0C 03 0B 4A 01 00 51 02"],
    [".ORG 0\nA0: .DB 51h\nA1: R/S GSB A1 .DB 1,0x10, 255", "51 50 53 01 01 10 FF"],
    ["A0: CX\nA1: GOTO A1", "0D 51 01"],
    ["\tRM 1 25 *\n\tR/S", "61 02 05 12 50", "whole-number 25"],
    ["ENT\n.END\nR/S\n+", "0E", "after-end R/S\n+"],
    [`.ORG 103\nR/S\n.DB ${"0FFh, ".repeat(95)}0FFh`, `${"00 ".repeat(103)}50 FF`],
    [".ORG 104\nR/S\n.DB 1", null, "too-long 1"],
    [".ORG 0\nGOTO A5", null, "bad-address A5"],
    [".ORG 0\nENT ENT\n.ORG 1", null, "bad-origin 1"],
    [".DB 256, FF", null, "bad-data 256", "bad-data FF"],
    ['.ORG 0\n.TEXT "a"', null, "bad-directive .TEXT"],
    [".ORG 0\n\tENT *\n\tF SQTR\n.END", null, "unknown-word F SQTR"],
    ["00. ENT\n01. +\n.END", null, "unknown-word .END"],
    ["RM 1 25 *\nR/S", null, "ambiguous 25"],
    ["\t10 ENT\n\t11 *\n\t13 +", null, "gap 10", "wrong-address 13"],
  ]);
});

Deno.test("plain prose is a comment", () => {
  const steps = numbered("Fx^2 + С/П");
  const directions = "Порядок работы:\n1. Набрать число\n2. В/О С/П";
  check([
    [`Квадрат\nГод: 1989\n${steps}`, "22 10 50", "prose Квадрат\nГод: 1989"],
    [`${steps}\n${directions}`, "22 10 50", `prose ${directions}`],
    [`${numbered("ПП 03 С/П")}Подпрограмма\n03 В/О`, "53 03 50 52", "prose Подпрограмма"],
    [
      "Factorial\n\nloop: + L0 loop\n\nType a number first.",
      "10 5D 00",
      "prose Factorial",
      "prose Type a number first.",
    ],
    [`R1 = число кораблей\n${steps}`, "22 10 50", "prose R1 = число кораблей"],
  ]);
  assert.deepEqual(listingOf(`${steps}\nПеред пуском\nR1 = 5`).registers, { 1: "5.0000000e0" });
});

Deno.test("a misspelt step is never taken for prose", () => {
  for (
    const typo of ["Fsinn", "arcsn", "стоп", "ENTR SQRTT", "GOTOO loop", "С/Ж", "фыва", "ИПП1 +"]
  ) {
    for (const title of ["", "Сумма двух чисел\n\n"]) {
      for (
        const text of [
          `${typo}\nloop: П0 1 + L0 loop`,
          `loop: П0 1 + L0 loop\n${typo}`,
          `loop: П0 1 + L0 loop\n\n${typo}`,
          `loop: П0 1 +\n\n${typo}\n\nL0 loop`,
          `${numbered("П0 1 +")}${typo}`,
          `${numbered("П0 1 +")}03 ${typo}\n\nНабрать число и пустить`,
          `00 ${typo}\n${numbered("П0 1 +", 1)}`,
        ]
      ) assert.equal(mk61Syntax.parse(title + text).ok, false, title + text);
    }
  }
  assert.equal(mk61Syntax.parse("41 61\n10 22\n\nВторая часть\n\n5C 00").ok, false);
  assert.equal(mk61Syntax.parse("Это просто письмо.\n\nПрограммы здесь нет.").ok, false);
  assert.deepEqual(complaintsOf(`Сумма чисел\n${numbered("П0 С/Ж +")}`), [
    "prose Сумма чисел",
    "unknown-word С/Ж",
  ]);
});

Deno.test("a script's setup is applied or named as skipped", () => {
  check([
    [
      "set$0000 0150\npoke X 1e02\ncmd 43",
      "01 50",
      "setup-skipped poke X 1e02",
      "setup-skipped cmd 43",
    ],
    [
      "hin 0000 01\nif x<0 run :a\nret\n:a\nhin 0000 02",
      "01",
      "run-skipped if x<0 run :a",
      "run-skipped ret",
      "setup-skipped hin 0000 02",
    ],
    ["hin 0000 01\nhni 0001 50", null, "bad-hin hni 0001 50"],
    ["hin 0000 01\nins 0 20", null, "bad-hin ins 0 20"],
    ["hin 0000 01\nif x<0 hin 0000 02", null, "bad-hin if x<0 hin 0000 02"],
  ]);
  assert.deepEqual(listingOf("hin 0000 50\nR1= 2\nR1= 1.25e02").registers, { 1: "1.2500000e2" });
  assert.equal(mk61Syntax.parse("hin 0000 50\ncmd 43").diagnostics[0].values.word, "cmd 43 (x→П3)");
});

Deno.test("a binary file under a listing's ending is refused as not text", () => {
  const savedState = [0xAC, 0xED, 0, 5, 0x73, 0x72, 0, 9, ...Array(200).keys()];
  for (const bytes of [savedState, [0x41, 0x01, 0x0E, 0x02, 0x10, 0x12, 0x50]]) {
    for (const name of ["game.pmk", "GAME.MKL"]) {
      const { diagnostics } = readProgramFile(name, Uint8Array.from(bytes));
      assert.deepEqual(diagnostics.map(({ code }) => code), ["file.not-text"]);
    }
  }
});
