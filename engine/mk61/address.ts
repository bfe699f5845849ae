// An address is a byte hl that stands for step 10h + l, hex digits included: A4 is step 104.

export const PROGRAM_CELLS = 105;

const SHORT_BRANCH_END = 112;
const COUNTER_PERIOD = 160;

export function stepOf(address: number): number {
  return (address >> 4) * 10 + (address & 15);
}

/** The address byte of a step or a cell, with a decimal units digit. */
export function addressOf(step: number): number {
  return ((step / 10) << 4 | step % 10) & 0xFF;
}

/** The cell, 0 to 104, that an address reads. Those past A4, the dark ones, wrap round. */
export function cellOf(address: number): number {
  const step = stepOf(address);
  if (step < PROGRAM_CELLS) return step;
  return step - (step < SHORT_BRANCH_END ? PROGRAM_CELLS : SHORT_BRANCH_END);
}

export function moveAddress(address: number, steps: number): number {
  return addressOf((stepOf(address) + steps + COUNTER_PERIOD) % COUNTER_PERIOD);
}

/** An address or an opcode as two hex digits. */
export function hexByte(byte: number): string {
  return byte.toString(16).toUpperCase().padStart(2, "0");
}
