import {
  type Diagnostic,
  error,
  isError,
  type Span,
  type Values,
  warning,
} from "../../diagnostic.ts";
import { addressOf, hexByte, PROGRAM_CELLS } from "../address.ts";
import { readByte, readCode, readJumpAddress } from "./fold.ts";
import { hasDecimalCodes, loneWords, readDecimalCode, startsLaterBlock } from "./guesses.ts";
import { nameOf, takesAddress } from "./instruction.ts";
import type { Item } from "./layouts.ts";
import {
  meaningOf,
  opcodeOf,
  rareMeaningOf,
  type SpellingWarning,
  takesRegister,
} from "./spellings.ts";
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
  /** Whether it took a guess or a rare spelling, which another layout may not need. */
  hasGuess = false;

  readonly #targets: { cell: number; word: Word; jump: Word }[] = [];
  readonly #lone: Set<Word>;
  readonly #isDecimal: boolean;
  /** The jump whose address comes next. */
  #jump: Word | undefined;
  /** How far the address column has been off since the last error about it. */
  #drift = 0;
  #hasRemark = false;

  constructor(readonly items: Item[], readonly isMkl: boolean = false) {
    this.#lone = loneWords(items);
    this.#isDecimal = hasDecimalCodes([...this.#lone].slice(0, PROGRAM_CELLS));
    for (const [at, item] of items.entries()) {
      this.#take(item, at);
      if (this.bytes.length > PROGRAM_CELLS || this.errorCount >= MOST_ERRORS) return;
    }
    if (this.#jump) this.#fail("listing.missing-address", this.#jump);
    for (const { cell, word, jump } of this.#targets) {
      this.bytes[cell] = this.#resolve(word, cell, jump);
    }
    for (const item of items) {
      if (item.role === "step" && item.code) this.#check(item.word, item.code);
    }
  }

  #take(item: Item, at: number): void {
    const { role, word } = item;
    if (role === "address") this.#expectAddress(item.step, word, at);
    else if (role === "origin") this.#setOrigin(item.step, word);
    else if (role === "label") this.#define(word);
    else if (role === "remark") this.#remark(word);
    else if (role === "unread") this.#report(warning("listing.after-end", {}, spanOf(word)));
    else if (role === "bad-directive") this.#fail("listing.bad-directive", word);
    else if (role === "number") {
      this.#guess("listing.whole-number", word, {});
    } else if (role === "data") {
      this.#jump = undefined;
      this.#put(item.byte < 256 ? item.byte : this.#fail("listing.bad-data", word), word);
    } else if (role === "byte") {
      this.#put(readCode(word.text) ?? this.#fail("listing.bad-byte", word), word);
    } else if (role !== "step") return;
    else if (this.#jump) this.#target(word, this.#jump);
    else this.#instruction(word);
  }

  #expectAddress(step: number, word: Word, at: number): void {
    const drift = step - this.bytes.length;
    const isFresh = drift > 0 && this.#drift === 0 && !this.#jump;
    if (isFresh && startsLaterBlock(this.items, at, this.bytes)) {
      const [first, last] = [this.bytes.length, step - 1].map((it) => hexByte(addressOf(it)));
      this.#guess("listing.gap", word, { steps: first === last ? first : `${first}–${last}` });
      for (const [name, place] of this.labels) {
        if (place === this.bytes.length) this.labels.set(name, step);
      }
      return this.#skipTo(step, word);
    }
    if (drift !== 0 && drift !== this.#drift) {
      const expected = hexByte(addressOf(this.bytes.length));
      this.#fail("listing.wrong-address", word, { expected }, expected);
    }
    this.#drift = drift;
  }

  #setOrigin(step: number, word: Word): void {
    if (step >= this.bytes.length && step < PROGRAM_CELLS && !this.#jump) this.#skipTo(step, word);
    else this.#fail("listing.bad-origin", word, { least: this.bytes.length });
  }

  #skipTo(step: number, { from }: Word): void {
    while (this.bytes.length < step) this.spans[this.bytes.push(0) - 1] = { from, to: from };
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

  #target(word: Word, jump: Word): void {
    this.#jump = undefined;
    this.#targets.push({ cell: this.bytes.length, word, jump });
    this.#put(0, word);
  }

  #instruction(word: Word): void {
    const code = this.#loneCode(word);
    if (code !== undefined) return this.#putOpcode(code, word);
    const usual = meaningOf(word.text);
    const meaning = usual ?? rareMeaningOf(word.text);
    this.hasGuess ||= meaning !== usual;
    if (!meaning) return this.#put(this.#unknown(word), word);
    if (meaning.kind === "byte") return this.#put(meaning.byte, word);
    if (meaning.kind === "ambiguous") {
      const [one, other] = meaning.readings;
      return this.#put(this.#fail("listing.ambiguous", word, { one, other }, one), word);
    }
    const { opcode, address, warningKind } = meaning;
    if (warningKind) this.#warnOfSpelling(warningKind, word, opcode);
    this.#putOpcode(opcode, word, address);
  }

  #putOpcode(opcode: number, word: Word, address?: number): void {
    this.#put(opcode, word);
    if (address !== undefined) this.#put(address, word);
    else if (takesAddress(opcode)) this.#jump = word;
  }

  /** Digits that have a step number to themselves fill one cell, so they are not a number. */
  #loneCode(word: Word): number | undefined {
    if (!this.#lone.has(word) || !/^\d{2,3}$/.test(word.text)) return undefined;
    const decimal = this.#isDecimal ? readDecimalCode(word.text) : undefined;
    const code = decimal ?? readByte(word.text);
    if (code === undefined) return undefined;
    const kind = decimal === undefined ? "listing.bare-code" : "listing.decimal-code";
    this.#guess(kind, word, { name: nameOf(code) }, nameOf(code));
    return code;
  }

  #unknown(word: Word): number {
    if (takesRegister(word.text)) return this.#fail("listing.missing-register", word);
    if (!/^\d[\d.,]{1,8}$/.test(word.text)) return this.#fail("listing.unknown-word", word);
    const digits = [...word.text].join(" ");
    return this.#fail("listing.number", word, { digits }, digits);
  }

  #warnOfSpelling(warningKind: SpellingWarning, word: Word, opcode: number): void {
    const insert = warningKind === "guessed-name" ? nameOf(opcode) : SPELLING_FIXES[warningKind];
    const values = { word: word.text, name: nameOf(opcode) };
    const fix = insert ? { ...spanOf(word), insert } : undefined;
    this.#report(warning(`listing.${warningKind}`, values, spanOf(word), fix));
  }

  #resolve(word: Word, cell: number, jump: Word): number {
    const step = this.labels.get(word.text.toLowerCase());
    if (step !== undefined) return addressOf(step);
    if (this.isMkl && !/^\d+$/.test(word.text)) return this.#fail("listing.bad-address", word);
    const isDecimal = this.#isDecimal && readDecimalCode(jump.text) !== undefined;
    const decimal = isDecimal ? readDecimalCode(word.text) : undefined;
    if (decimal !== undefined) return this.#guessAddress(decimal, word);
    const address = readJumpAddress(word.text);
    if (address !== undefined) return address;
    if (!/^\d$/.test(word.text)) {
      // Some converters print every cell as an instruction. With labels about, it is a misspelt one.
      const code = this.#lone.has(word) && this.labels.size === 0 ? opcodeOf(word.text) : undefined;
      if (code === undefined) return this.#fail("listing.bad-address", word);
      return this.#guessAddress(code, word);
    }
    if (this.isMkl) return Number(word.text);
    // Before another digit, as in `БП 5 3`, it may be half of an address.
    const certain = !(this.bytes[cell + 1] <= 9);
    const fix = { ...spanOf(word), insert: `0${word.text}`, certain };
    this.#report(warning("listing.short-address", { word: word.text }, spanOf(word), fix));
    return Number(word.text);
  }

  #guessAddress(code: number, word: Word): number {
    this.#guess("listing.code-as-address", word, { address: hexByte(code) }, hexByte(code));
    return code;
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
    values: Values = {},
    insert?: string,
  ): 0 {
    const fix = insert ? { ...spanOf(word), insert } : undefined;
    this.#report(error(code, { word: word.text.slice(0, 40), ...values }, spanOf(word), fix));
    return 0;
  }

  #guess(code: string, word: Word, values: Values, insert?: string): void {
    const fix = insert ? { ...spanOf(word), insert } : undefined;
    this.#report(warning(code, { word: word.text, ...values }, spanOf(word), fix));
    this.hasGuess = true;
  }

  #report(diagnostic: Diagnostic): void {
    this.diagnostics.push(diagnostic);
    if (isError(diagnostic)) this.errorCount++;
  }
}

export function spanOf({ from, to }: Span): Span {
  return { from, to };
}
