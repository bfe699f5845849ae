import { addressOf, hexByte } from "../address.ts";
import { REGISTER_NAMES } from "../types.ts";
import { nameOf, type Notation, takesAddress } from "./instruction.ts";
import type { Listing } from "./listing.ts";
import { printRegisterValue } from "./presets.ts";

/** The word for each byte: its mnemonic, or its two digits where it is the address of a jump. */
export function disassemble(bytes: readonly number[], notation: Notation): string[] {
  if (notation === "hex") return bytes.map(hexByte);
  let isAddress = false;
  return bytes.map((byte, index) => {
    const word = isAddress ? hexByte(byte) : wordOf(byte, notation, index === bytes.length - 1);
    isAddress = !isAddress && takesAddress(byte);
    return word;
  });
}

/** A `$` marks a plain byte: a jump that has no address after it, or F0, which looks like FO. */
function wordOf(byte: number, notation: Notation, isLast: boolean): string {
  const isPlain = byte === 0xF0 || (isLast && takesAddress(byte));
  return isPlain ? `$${hexByte(byte)}` : nameOf(byte, notation);
}

function presetLines({ registers, angle }: Listing): string[] {
  const lines = REGISTER_NAMES.flatMap((name) => {
    const value = registers[name];
    return value === undefined ? [] : [`R${name} = ${printRegisterValue(value)}`];
  });
  return angle ? [`angle = ${angle}`, ...lines] : lines;
}

/** The presets, then a numbered step a line. */
export function printListing(listing: Listing, notation: Notation = "russian"): string {
  const steps = disassemble(listing.program, notation)
    .map((word, step) => `${hexByte(addressOf(step))}. ${word}`);
  return [...presetLines(listing), ...steps].map((line) => `${line}\n`).join("");
}

/** The bytes on one line. */
export function printHex({ program }: Pick<Listing, "program">): string {
  return program.map(hexByte).join(" ");
}

/** The shortest text that does the same: the presets, then the bytes. */
export function printCompact(listing: Listing): string {
  return [...presetLines(listing), printHex(listing)].join("\n");
}
