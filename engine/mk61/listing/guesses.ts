// What step numbers let us guess: that a word fills one cell, and that a leap in them is meant.
import { addressOf, PROGRAM_CELLS } from "../address.ts";
import { OPCODES } from "../opcodes.ts";
import { readJumpAddress } from "./fold.ts";
import { instructionStart } from "./instruction.ts";
import type { Item } from "./layouts.ts";
import { awaitsAddress, opcodeOf } from "./spellings.ts";
import type { Word } from "./words.ts";

/** An address, a label, a step and a remark for each cell. */
const MOST_ITEMS = 4 * PROGRAM_CELLS;

/** The words that have a step number to themselves. */
export function loneWords(items: Item[]): Set<Word> {
  const isLone = ({ role }: Item, at: number): boolean =>
    role === "step" && items[at - 1]?.role === "address" &&
    (items[at + 1]?.role ?? "address") === "address";
  return new Set(items.filter(isLone).map(({ word }) => word));
}

export function readDecimalCode(word: string): number | undefined {
  return /^[1-9]\d\d?$/.test(word) && Number(word) < 256 ? Number(word) : undefined;
}

/** Whether the codes that stand for instructions are decimal, as some converters print them. */
export function hasDecimalCodes(words: Word[]): boolean {
  const codes = words.flatMap(({ text }, at) =>
    at > 0 && awaitsAddress(words[at - 1].text) ? [] : readDecimalCode(text) ?? []
  );
  // A single round number is likelier to be a number.
  if (codes.some((code) => code > 99)) return codes.length > 1 || codes[0] % 10 !== 0;
  // 96 to 99 recall R0 to R3, which a program needs more than it does Кx≥0.
  const recalls = words.some(({ text }) => OPCODES[opcodeOf(text) ?? 0].family === "recall");
  return !recalls && codes.some((code) => code >= 96);
}

/**
 * Whether the step number `items[at]`, which leaps past `bytes`, starts a block. Otherwise steps
 * have been lost, or the number is a slip. It takes two signs of the three.
 */
export function startsLaterBlock(items: Item[], at: number, bytes: number[]): boolean {
  const [step, next] = items.slice(at, MOST_ITEMS).flatMap((item) =>
    item.role === "address" ? item.step : []
  );
  if (!(step < PROGRAM_CELLS) || next <= step) return false;
  const isWide = step - bytes.length > 1 && next !== undefined;
  return [isWide, endsFlow(bytes), isJumpedTo(items.slice(0, MOST_ITEMS), step)].filter(Boolean)
    .length >= 2;
}

function endsFlow(bytes: number[]): boolean {
  if (bytes.length === 0) return true;
  const { family } = OPCODES[bytes[instructionStart(bytes, bytes.length - 1)]];
  return ["jump", "indirectJump", "return", "stop"].includes(family);
}

function isJumpedTo(items: Item[], step: number): boolean {
  const words = items.flatMap(({ role, word }) => role === "step" ? word.text : []);
  return words.some((word, at) =>
    at > 0 && awaitsAddress(words[at - 1]) &&
    (readJumpAddress(word) ?? opcodeOf(word)) === addressOf(step)
  );
}
