import assert from "node:assert/strict";
import { sharedText, testWithShared } from "../../../support/shared.ts";
import { complaintsOf, hexOf, listingOf } from "./support.ts";

const STEPS = "П0 1 ИП0 × L0 02 С/П 2 5 БП 00 ИПA".split(" ");
const HEX = "40 01 60 12 5D 02 50 02 05 51 00 6A";
const CODES = HEX.split(" ");
const two = (n) => `${n}`.padStart(2, "0");
const each = (line, joint = "\n") =>
  STEPS.map((step, n) => line(two(n), step, CODES[n], n)).join(joint);
const rows = (items, label, joint) =>
  [0, 1].map((row) => label(row) + items.slice(row * 10, row * 10 + 10).join(joint)).join("\n");
const inColumns = (record, height) =>
  Array.from(
    { length: height },
    (_, row) =>
      STEPS.flatMap((step, n) => n % height === row ? [record(two(n), step, CODES[n])] : []).join(
        "   ",
      ),
  ).join("\n");
const drawn = (codes) => codes.replaceAll("A", "-").replaceAll("D", "Г");
const header = (name, joint) => Array.from({ length: 10 }, (_, n) => name(n)).join(joint);

const LAYOUTS = {
  "a step a line": each((_, step) => step),
  "ten to a row": rows(STEPS, () => "", "\t"),
  "commas": STEPS.join(", "),
  "semicolons": STEPS.join("; "),
  "numbered run": each((at, step) => `${at}.${step}`, " "),
  "numbered run with semicolons": each((at, step) => `${at}.${step}`, "; "),
  "bare numbered run": each((at, step) => `${at} ${step}`, " "),
  "dotted addresses": each((at, step) => `${at}. ${step}`),
  "addresses with colons": each((at, step) => `  ${at}: ${step}`, "\r\n\r\n"),
  "bare addresses": each((at, step) => `${at} ${step}`),
  "short addresses": each((_, step, __, n) => `${n} ${step}`),
  "three-digit addresses": each((at, step) => `0${at} ${step}`),
  "address, step, code": each((at, step, code) => `${at}\t${step}\t${code}`),
  "address, code, step": each((at, step, code) => `${at}. ${code} ${step}`),
  "address and code": each((at, _, code) => `${at} ${code}`),
  "codes as the display draws them": each((at, step, code) => `${at} ${step} ${drawn(code)}`),
  "bytes as the display draws them": drawn(HEX),
  "dashes between the columns": each((at, step, code) => `${at} — ${step} — ${code}`),
  "a dash after the address": each((at, step) => `${at} - ${step}`),
  "a sentence": `${STEPS.join(", ")}.`,
  "wiki source": `=={{header|МК-61/52}}==\n<lang>${rows(STEPS, () => "", "\t")}</lang>`,
  "code, step": each((_, step, code) => `${code} ${step}`),
  "step, code": each((_, step, code) => `${step}\t${code}`),
  "code in brackets": each((at, step, code) => `${at}. ${step} (${code})`),
  "titled table": `Адрес Команда Код\n${each((at, step, code) => `${at} ${step} ${code}`)}`,
  "table with comments": "| Address | Code | Instruction | Comment |\n|---|---|---|---|\n" +
    each((at, step, code) => `| ${at} | ${code} | ${step} | ${at === "03" ? "10" : "1 more"} |`),
  "unmarked remarks": each((at, step) => `${at}. ${step}   кладём число в стек`),
  "columns side by side": inColumns((at, step, code) => `${at} ${step} ${code}`, 5),
  "dotted columns": inColumns((at, step) => `${at}.${step}`, 4),
  "bare columns": inColumns((at, step) => `${at} ${step}`, 5),
  "numbered rows": rows(STEPS, (row) => `${row}0 `, " "),
  "grid": `\t${header(two, "\t")}\n${rows(STEPS, (row) => `${row}0\t`, "\t")}`,
  "grid of tens": `${header(String, " ")}\n${rows(STEPS, (row) => `${row} `, " ")}`,
  "grid with a corner": `Адрес | ${header(String, " | ")}\n${
    rows(STEPS, (row) => `${row}0 | `, " | ")
  }`,
  "web page": `<lang>${rows(STEPS, () => "", "\t")}</lang>`,
  "fenced": `\`\`\`txt\n${STEPS.join(" ")}\n\`\`\``,
  "jumps with their addresses":
    "00 П0\n01 1\n02 ИП0\n03 ×\n04 L0 02\n06 С/П\n07 2\n08 5\n09 БП 00\n11 ИПA",
  "jumps with both codes":
    "00 40 П0\n01 01 1\n02 60 ИП0\n03 12 ×\n04 5D 02 L0 02\n06 50 С/П\n07 02 2\n08 05 5\n09 51 00 БП 00\n11 6A ИПA",
  "labels and comments":
    "Start: STO 0 ; n\n1 // product\nцикл:RCL 0 * L0 Цикл # again\nR/S 2 5 GTO start RCL a",
  "hex": HEX.toLowerCase(),
  "hex in numbered rows": rows(CODES, (row) => `${row}0 `, " "),
  "hex grid": `${header(two, " ")}\n${rows(CODES, (row) => `${row}0: `, " ")}`,
  "unspaced hex": CODES.join(""),
  "hin": `hin 0000 0303030350\nrun\nhin 0006 ${CODES.slice(6).join("")}\nhin 0000 ${
    CODES.slice(0, 6).join("")
  }\nrun`,
};

for (const [name, text] of Object.entries(LAYOUTS)) {
  Deno.test(`layout: ${name}`, () => assert.equal(hexOf(text), HEX));
}

Deno.test("digits that look like a header or an address column are a program", () => {
  assert.equal(hexOf("0 1 2 3 4 5 6 7 8 9\n+ +"), "00 01 02 03 04 05 06 07 08 09 10 10");
  assert.equal(hexOf("0 П0\n1 П1\n2 П2"), "00 40 01 41 02 42");
  assert.equal(hexOf("1 БП\n03 С/П"), "01 51 03 50");
});

Deno.test("steps from 100 on may be numbered A0, -0, .0 or 100", () => {
  const first = Array.from({ length: 100 }, (_, n) => `${two(n)}. +`).join("\n");
  assert.match(hexOf(`${first}\nA0. 1\n-1. 2\n.2. 3\n103. 4`), /10 01 02 03 04$/);
});

Deno.test("a slip in any layout is one error, in its place", () => {
  for (const [name, text] of Object.entries(LAYOUTS)) {
    if (!text.includes("С/П")) continue;
    assert.deepEqual(complaintsOf(text.replace("С/П", "С/Ж")).filter((it) => !/^remark/.test(it)), [
      "unknown-word С/Ж",
    ], name);
  }
});

Deno.test("an address or a code that disagrees is an error", () => {
  assert.deepEqual(complaintsOf("00. П0\n02. 1\n03. +"), ["wrong-address 02"]);
  assert.deepEqual(complaintsOf("00 П0\n01 1\n03 +"), ["wrong-address 03"]);
  assert.deepEqual(complaintsOf("00 П0 1 2\n10 + +"), ["wrong-address 10"]);
  assert.deepEqual(complaintsOf("00 П0 40\n01 ИПA 6B\n02 + 10"), ["wrong-code 6B"]);
  assert.deepEqual(complaintsOf("00 40\n01 41\n03 42"), ["wrong-address 03"]);
});

testWithShared("the published table, pasted as it is, gives the recorded bytes", () => {
  const table = /^# \\\|[^]*?^A0.*$/m.exec(sharedText("manuals/sea-battle.ru.txt"))[0];
  const { program } = JSON.parse(sharedText("mk61/sea-battle.jsonl").split("\n")[0]);
  assert.equal(hexOf(table), program);
  assert.equal(hexOf(table.replaceAll("\t", " ").replaceAll("\\|", "|")), program);
  assert.deepEqual(complaintsOf(table), []);
});

testWithShared("a Markdown table with codes and comments gives its bytes", () => {
  const page = sharedText("mk61/own-sea-battle.md");
  const table = /^\| Address[^]*?^\| A4.*$/m.exec(page)[0];
  assert.equal(hexOf(table), /^34 40 .*$/m.exec(page)[0]);
});

Deno.test("L1 is a loop among mnemonics, a code among codes, and never an address", () => {
  assert.equal(hexOf("L1 00"), "5B 00");
  assert.equal(hexOf("40 L1 6- 50"), "40 B1 6A 50");
  assert.deepEqual(complaintsOf("БП L1"), ["bad-address L1"]);
});

Deno.test("several presets may share a line", () => {
  const apart = listingOf("R1 = 5\nR2 = 1.5");
  assert.deepEqual(listingOf("Р1 = 5; Р2 = 1,5"), apart);
  assert.deepEqual(listingOf("R1=5, R2=1,5"), apart);
  assert.deepEqual(listingOf("R1 = 5 ; R2 = 7"), listingOf("R1 = 5"));
});

Deno.test("a script's open and reinit lines are skipped with a note", () => {
  const script = "open manual.md\nreinit\nhin 0000 0150";
  assert.equal(hexOf(script), "01 50");
  assert.deepEqual(complaintsOf(script), ["run-skipped open manual.md", "run-skipped reinit"]);
});
