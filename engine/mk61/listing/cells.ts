import { type Diagnostic, error, isError, type Span, warning } from "../../diagnostic.ts";
import { addressOf, hexByte, PROGRAM_CELLS } from "../address.ts";
import { readCode, readJumpAddress } from "./fold.ts";
import { nameOf, takesAddress } from "./instruction.ts";
import type { Item } from "./layouts.ts";
import { meaningOf, type SpellingWarning, takesRegister } from "./spellings.ts";
import type { Word } from "./words.ts";

const MOST_ERRORS = 30;

const SPELLING_FIXES: Partial<Record<SpellingWarning, string>> = {
  "swap-or-power": "↔",
  "code-or-rotate": "F↻",
};

/** Program memory as one layout fills it. */
export class Cells {
  readonly bytes: number[] = [];
  readonly spans: Span[] = [];
  /** The step of each label, by its name in lower case. */
  readonly labels: Map<string, number> = new Map();
  readonly diagnostics: Diagnostic[] = [];
  errorCount = 0;

  readonly #targets: { cell: number; word: Word }[] = [];
  /** The jump whose address comes next. */
  #jump: Word | undefined;
  /** How far the address column has been off since the last error about it. */
  #drift = 0;
  #hasRemark = false;

  constructor(items: Item[]) {
    for (const item of items) {
      this.#take(item);
      if (this.bytes.length > PROGRAM_CELLS || this.errorCount >= MOST_ERRORS) return;
    }
    if (this.#jump) this.#fail("listing.missing-address", this.#jump);
    for (const { cell, word } of this.#targets) this.bytes[cell] = this.#resolve(word, cell);
    for (const item of items) {
      if (item.role === "step" && item.code) this.#check(item.word, item.code);
    }
  }

  #take(item: Item): void {
    const { role, word } = item;
    if (role === "address") this.#expectAddress(item.step, word);
    else if (role === "label") this.#define(word);
    else if (role === "remark") this.#remark(word);
    else if (role === "byte") {
      this.#put(readCode(word.text) ?? this.#fail("listing.bad-byte", word), word);
    } else if (this.#jump) this.#target(word);
    else this.#instruction(word);
  }

  #expectAddress(step: number, word: Word): void {
    const drift = step - this.bytes.length;
    if (drift !== 0 && drift !== this.#drift) {
      const expected = hexByte(addressOf(this.bytes.length));
      this.#fail("listing.wrong-address", word, { expected }, expected);
    }
    this.#drift = drift;
  }

  #define(word: Word): void {
    const name = word.text.toLowerCase();
    if (this.labels.has(name)) this.#fail("listing.repeated-label", word);
    else this.labels.set(name, this.bytes.length);
  }

  #remark(word: Word): void {
    if (!this.#hasRemark) this.#report(warning("listing.remark", {}, spanOf(word)));
    this.#hasRemark = true;
  }

  #target(word: Word): void {
    this.#jump = undefined;
    this.#targets.push({ cell: this.bytes.length, word });
    this.#put(0, word);
  }

  #instruction(word: Word): void {
    const meaning = meaningOf(word.text);
    if (!meaning) return this.#put(this.#unknown(word), word);
    if (meaning.kind === "byte") return this.#put(meaning.byte, word);
    if (meaning.kind === "ambiguous") {
      const [one, other] = meaning.readings;
      return this.#put(this.#fail("listing.ambiguous", word, { one, other }, one), word);
    }
    const { opcode, address, warningKind } = meaning;
    if (warningKind) this.#warnOfSpelling(warningKind, word, opcode);
    this.#put(opcode, word);
    if (address !== undefined) this.#put(address, word);
    else if (takesAddress(opcode)) this.#jump = word;
  }

  #unknown(word: Word): number {
    if (takesRegister(word.text)) return this.#fail("listing.missing-register", word);
    if (!/^\d[\d.,]{1,8}$/.test(word.text)) return this.#fail("listing.unknown-word", word);
    const digits = [...word.text].join(" ");
    return this.#fail("listing.number", word, { digits }, digits);
  }

  #warnOfSpelling(warningKind: SpellingWarning, word: Word, opcode: number): void {
    const insert = SPELLING_FIXES[warningKind];
    const values = { word: word.text, name: nameOf(opcode) };
    const fix = insert ? { ...spanOf(word), insert } : undefined;
    this.#report(warning(`listing.${warningKind}`, values, spanOf(word), fix));
  }

  #resolve(word: Word, cell: number): number {
    const step = this.labels.get(word.text.toLowerCase());
    const address = step === undefined ? readJumpAddress(word.text) : addressOf(step);
    if (address !== undefined) return address;
    if (!/^\d$/.test(word.text)) return this.#fail("listing.bad-address", word);
    // Before another digit, as in `БП 5 3`, it may be half of an address.
    const certain = !(this.bytes[cell + 1] <= 9);
    const fix = { ...spanOf(word), insert: `0${word.text}`, certain };
    this.#report(warning("listing.short-address", { word: word.text }, spanOf(word), fix));
    return Number(word.text);
  }

  /** A printed code must agree with its step, unless the step has an error of its own. */
  #check(word: Word, code: Word): void {
    const byte = this.bytes[this.spans.findIndex((span) => span.from === word.from)];
    const isBroken = this.diagnostics.some((it) => isError(it) && it.span?.from === word.from);
    if (isBroken || readCode(code.text) === byte || this.errorCount >= MOST_ERRORS) return;
    this.#fail("listing.wrong-code", code, { step: word.text, expected: hexByte(byte) });
  }

  #put(byte: number, word: Word): void {
    if (this.bytes.length === PROGRAM_CELLS) {
      this.#fail("listing.too-long", word, { limit: PROGRAM_CELLS });
    }
    this.bytes.push(byte);
    this.spans.push(spanOf(word));
  }

  /** Reports an error, and gives a byte to stand in so that later addresses still agree. */
  #fail(
    code: string,
    word: Word,
    values: Record<string, string | number> = {},
    insert?: string,
  ): 0 {
    const fix = insert ? { ...spanOf(word), insert } : undefined;
    this.#report(error(code, { word: word.text.slice(0, 40), ...values }, spanOf(word), fix));
    return 0;
  }

  #report(diagnostic: Diagnostic): void {
    this.diagnostics.push(diagnostic);
    if (isError(diagnostic)) this.errorCount++;
  }
}

export function spanOf({ from, to }: Span): Span {
  return { from, to };
}
