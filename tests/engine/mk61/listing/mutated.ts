// Seeded listings in many layouts, most of them damaged. `frozen.json` depends on every draw.
import { createHash } from "node:crypto";
import { hexByte } from "../../../../engine/mk61/address.ts";
import { disassemble } from "../../../../engine/mk61/listing/disassemble.ts";
import { Random } from "../../../../engine/random.ts";

const two = (n) => `${n}`.padStart(2, "0");
const lines = (line) => (steps, codes) =>
  steps.map((step, n) => line(two(n), step, codes[n])).join("\n");

export const PRINTERS = [
  (steps) => steps.join(" "),
  lines((_, step) => step),
  lines((_, step) => `\t${step}`),
  lines((at, step) => `${at}\t${step}`),
  lines((at, step) => `${at}. ${step}`),
  lines((at, step, code) => `${at} ${step} ${code}`),
  lines((at, step, code) => `${at}. ${code} ${step}`),
  lines((at, step) => `${at}. ${step}  кладём в стек`),
  (steps) => steps.map((step, n) => `${two(n)}.${step}${n % 5 === 4 ? "\n" : "\t"}`).join(""),
  (steps, codes) =>
    `Адрес Код Команда Примечание\n${
      lines((at, step, code) => `${at} | ${code} | ${step} | так надо`)(steps, codes)
    }`,
  (_, codes) => `hin 0000 ${codes.join("")}\nrun`,
];

const WORDS = `• ВО во СП x>0 Fx>0 К^ К[] K√ Fѻ 10 34 67 99 100 1,8 A0 A2 A0: A2: a: a + - БП F K
  П 12. 50 ; | слово word .END .ORG ret`.split(/\s+/);
const LINES = ["", "Программа", "Как это считать", "R1 = 5", "angle = deg", "---", "20 +", "run"];

function mutate(text, random) {
  const parts = text.split(random.below(3) ? /(?<=\s)/ : /(?<=\n)/);
  const at = random.below(parts.length);
  const [count, ...added] = random.pick([
    [1],
    [1, parts[at].replace(/\S+/, random.pick(WORDS))],
    [0, `${random.pick(WORDS)} `],
    [1, parts[at].replace(/\n|$/, ` ${random.pick(WORDS)} ${random.pick(WORDS)}\n`)],
    [0, `\n${random.pick(LINES)}\n`],
  ]);
  return parts.toSpliced(at, count, ...added).join("");
}

export function mutatedListing(seed) {
  const random = new Random(seed);
  const program = Array.from(
    { length: 1 + random.below(12) },
    () => random.below(random.pick([0x26, 0x70, 0x100])),
  );
  const steps = disassemble(program, random.pick(["russian", "russian", "latin", "hex"]));
  let text = random.pick(PRINTERS)(steps, program.map(hexByte));
  for (let count = random.below(3); count > 0; count--) text = mutate(text, random);
  return text;
}

/** A digest of the bytes, presets and spans, or a dash for a text with errors. */
export function digestOf(parsed) {
  if (!parsed.ok) return "-";
  const { listing: { program, registers, angle }, spans } = parsed.value;
  const places = spans.map(({ from, to }) => [from, to]);
  return createHash("sha1").update(JSON.stringify([program, registers, angle, places]))
    .digest("hex").slice(0, 5);
}
