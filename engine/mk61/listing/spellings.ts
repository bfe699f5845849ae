import { OPCODES } from "../opcodes.ts";
import { fold, readByte, readJumpAddress, readRegister } from "./fold.ts";
import { nameOf, takesAddress } from "./instruction.ts";

/** What a word of a listing stands for. */
export type Meaning =
  | { kind: "opcode"; opcode: number; address?: number; warningKind?: SpellingWarning }
  | { kind: "byte"; byte: number }
  | { kind: "ambiguous"; readings: [string, string] };

/** Why a word that we accept may not mean what its author meant. */
export type SpellingWarning = "b3-34" | "swap-or-power" | "code-or-rotate" | "guessed-name";

/** Opcode and its spellings, beyond the two in `opcodes.ts`. The prefix key is added to each. */
const PLAIN = `0A , · | 0B +/- ± /−/ NEG | 0C EEX | 0D CLX | 0E ↑ ^ B^ ENTER | 12 x ✕ ∗ | 13 :
  | 14 <-> ←→ x↔y X<>Y SWAP | 50 STOP | 51 GOTO | 52 RET RETURN | 53 GOSUB CALL`;
const AFTER_F = `0F Вx ANS | 15 10x | 16 ex | 17 LOG | 19 arcsin sin^-1 | 1A arccos cos^-1
  | 1B arctg arctan tg^-1 tan^-1 tan-1 atg | 20 пи | 22 x2 | 21 КвКор корень √x V¯ | 25 ⟳ R -> R↓ ↺ ⟲ ○ ◯`;
const AFTER_K = `26 M->D МГ | 2A MS->D МСГ МЧ | 30 D->MS ГМС ЧМ | 33 D->M ГМ | 32 SGN | 35 (x)
  | 37 /\\ ⋀ Λ & | 38 \\/ ⋁ V | 39 (+) | 3A INV | 3B RAN RAND`;
const WITH_REGISTER = `40 П хП х-П х>П M MS x→M | 60 ИП Пх П-х П>х RM MR M→x`;

/** A prefix key and the key after it, as printed on the keys themselves. */
const KEY_PAIRS =
  `0F FВ↑ F↑ | 22 F× | 23 F÷ | 24 F↔ | 25 F, | 28 Kx | 29 K: | 2A K↔ | 37 K, | 38 K/-/
  | 39 KВП | 3B KВ↑ K↑`;

/** Spellings that few sources use. Some are also words, or marks in a remark. */
const RARE = `0A • ∙ ● | 0F F^ FB^ | 25 Ѻ FѺ F⭮ F↷ | 31 K|| | 34 [] K[] | 35 {} K{} K() | 3B KB^
  | 50 СП С\\П R\\S | 52 ВО В\\О`;
/** К with the yellow legend of the next key, К^ that may be К↑, and names from the MK-152. */
const DOUBTFUL = `26 Kπ | 27 K√ KSQRT | 28 Kx2 Kx^2 KPRGM | 29 K1/x | 2A Kx^y | 37 K^ | 55 KSCR
  | 56 KGRPH`;

const DIRECT_TO_INDIRECT: Record<number, number> = {
  0x51: 0x80,
  0x53: 0xA0,
  0x57: 0x70,
  0x59: 0x90,
  0x5C: 0xC0,
  0x5E: 0xE0,
};
const REGISTER_FAMILIES = [0x40, 0x60, 0x70, 0x80, 0x90, 0xA0, 0xB0, 0xC0, 0xD0, 0xE0];
const REGISTER_E = 0x0E;

interface Dictionary {
  whole: Map<string, number>;
  /** Words that a register's name completes, with the opcode for register 0. */
  families: Map<string, number>;
  rare: Map<string, number>;
  doubtful: Map<string, number>;
}

let built: Dictionary | undefined;

function dictionary(): Dictionary {
  return built ??= {
    whole: wholeWords(),
    families: familyWords(),
    rare: new Map(entries(RARE)),
    doubtful: new Map(entries(DOUBTFUL)),
  };
}

function entries(table: string): [string, number][] {
  return table.split(/\s\|\s/).flatMap((entry) => {
    const [code, ...words] = entry.trim().split(" ");
    return words.map((word): [string, number] => [fold(word), parseInt(code, 16)]);
  });
}

function wholeWords(): Map<string, number> {
  const words = new Map<string, number>();
  const add = (prefix: string, [word, opcode]: [string, number]): void => {
    for (const form of [word, prefix + word]) if (!words.has(form)) words.set(form, opcode);
  };
  for (const entry of [...entries(KEY_PAIRS), ...entries(PLAIN)]) add("", entry);
  for (const { code, russian, latin, keys } of OPCODES) {
    if (!latin || REGISTER_FAMILIES.includes(code & 0xF0)) continue;
    const prefix = keys?.length === 2 ? keys[0] : "";
    for (const word of [russian?.slice(prefix.length) ?? latin, latin]) {
      add(prefix, [fold(word), code]);
    }
    if (prefix) add("", [fold(keys!.join("")), code]);
  }
  for (const entry of entries(AFTER_F)) add("F", entry);
  for (const entry of entries(AFTER_K)) add("K", entry);
  return words;
}

function familyWords(): Map<string, number> {
  const words = new Map<string, number>();
  for (const base of REGISTER_FAMILIES) {
    const { russian, latin } = OPCODES[base];
    for (const name of [russian!, latin!]) words.set(fold(name.slice(0, -1)), base);
  }
  for (const [word, base] of entries(WITH_REGISTER)) {
    words.set(word, base).set(`K${word}`, base + 0x70);
  }
  for (const [word, opcode] of entries(PLAIN)) {
    if (opcode in DIRECT_TO_INDIRECT) words.set(`K${word}`, DIRECT_TO_INDIRECT[opcode]);
  }
  return words;
}

/** Whether the word is waiting for a register's name, as `STO` and `КИП` are. */
export function takesRegister(word: string): boolean {
  return dictionary().families.has(fold(word).replace("X>0", "X≥0"));
}

export function meaningOf(word: string): Meaning | undefined {
  const raw = /^(?:\$|0x)(..)$/i.exec(word);
  const byte = raw ? readByte(raw[1]) : undefined;
  if (byte !== undefined) return { kind: "byte", byte };
  const text = fold(word);
  return exactWord(word) ?? wholeWord(text) ?? registerWord(text) ?? jumpWord(word) ??
    bareCode(word);
}

/** For a word that `meaningOf` does not know. A layout that needs none of these is preferred. */
export function rareMeaningOf(word: string): Meaning | undefined {
  const { rare, doubtful } = dictionary();
  const text = fold(word);
  const opcode = rare.get(text) ?? dictionary().whole.get(text.replace(/[ᐨ¯˗]1$/, "-1"));
  if (opcode !== undefined) return { kind: "opcode", opcode };
  const guess: Meaning | undefined = doubtful.has(text)
    ? { kind: "opcode", opcode: doubtful.get(text)! }
    : meaningOf(text.includes("X>0") ? text.replace("X>0", "X≥0") : "");
  return guess?.kind === "opcode" ? { ...guess, warningKind: "guessed-name" } : undefined;
}

let nearWords: Set<string> | undefined;

/** Whether the word is an instruction, or one with a letter wrong, missing or extra. */
export function isNearInstruction(word: string): boolean {
  const shortened = (text: string): string[] => [
    text,
    ...[...text].map((_, at) => text.slice(0, at) + text.slice(at + 1)),
  ];
  const { whole, families } = dictionary();
  nearWords ??= new Set([...whole.keys(), ...families.keys()].flatMap(shortened));
  if (word.length > 12) return false;
  return opcodeOf(word) !== undefined || shortened(fold(word)).some((it) => nearWords!.has(it));
}

/** The opcode that the word stands for, if it plainly does. */
export function opcodeOf(word: string): number | undefined {
  const meaning = meaningOf(word) ?? rareMeaningOf(word);
  return meaning?.kind === "opcode" ? meaning.opcode : undefined;
}

/** Whether the next word is this one's address. */
export function awaitsAddress(word: string): boolean {
  const meaning = meaningOf(word) ?? rareMeaningOf(word);
  return meaning?.kind === "opcode" && meaning.address === undefined &&
    takesAddress(meaning.opcode);
}

/** Words whose meaning depends on a difference that `fold` removes. */
function exactWord(word: string): Meaning | undefined {
  if (/^[oо]$/i.test(word)) return { kind: "ambiguous", readings: ["0", "F↻"] };
  if (/^[xх][yу]$/.test(word)) {
    return { kind: "opcode", opcode: 0x14, warningKind: "swap-or-power" };
  }
  if (/^f\s*[oо]$/i.test(word)) return { kind: "opcode", opcode: 0x25 };
  if (/^f0$/i.test(word)) return { kind: "opcode", opcode: 0xF0, warningKind: "code-or-rotate" };
  // Written apart, `F 7` is two keys. Written together it is a code.
  return /^f\d$/i.test(word) ? bareCode(word) : undefined;
}

function wholeWord(text: string): Meaning | undefined {
  const opcode = dictionary().whole.get(text);
  return opcode === undefined ? undefined : { kind: "opcode", opcode };
}

function registerWord(text: string): Meaning | undefined {
  const { families } = dictionary();
  const arrowBase = families.get(text.replace(/B?[↑^]$/, ""));
  if (arrowBase !== undefined && !families.has(text)) {
    return { kind: "opcode", opcode: arrowBase + REGISTER_E, warningKind: "b3-34" };
  }
  const base = families.get(text.slice(0, -1));
  const register = readRegister(text.slice(-1));
  if (base === undefined || register === undefined) return undefined;
  return { kind: "opcode", opcode: base + register };
}

/** A jump written together with its address, or an indirect one without its К. */
function jumpWord(word: string): Meaning | undefined {
  const { whole } = dictionary();
  const jump = whole.get(fold(word.slice(0, -2)));
  const address = readJumpAddress(word.slice(-2));
  if (jump !== undefined && takesAddress(jump) && address !== undefined) {
    return { kind: "opcode", opcode: jump, address };
  }
  const direct = whole.get(fold(word.slice(0, -1))) ?? -1;
  const register = readRegister(word.slice(-1));
  if (!(direct in DIRECT_TO_INDIRECT) || register === undefined) return undefined;
  const opcode = DIRECT_TO_INDIRECT[direct] + register;
  if (register > 9) return { kind: "opcode", opcode };
  const readings = [nameOf(opcode), `${nameOf(direct)} 0${register}`];
  return { kind: "ambiguous", readings: readings as [string, string] };
}

/** Among mnemonics, `3E` can only be a code, but `10` may as well be a number. */
function bareCode(word: string): Meaning | undefined {
  const opcode = readByte(word);
  if (opcode === undefined) return undefined;
  if (!/^\d\d$/.test(word)) return { kind: "opcode", opcode };
  return { kind: "ambiguous", readings: [[...word].join(" "), nameOf(opcode)] };
}
