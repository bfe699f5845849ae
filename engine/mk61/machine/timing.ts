import type { Family, Opcode } from "../opcodes.ts";

const USUAL = 22;

// deno-fmt-ignore
const BY_DURATION: [number, Family[]][] = [
  [17, ["nothing"]],
  [30, ["digit", "negate", "clear", "jump", "call", "return", "indirectJump", "indirectCall"]],
  [40, [
    "recall", "indirectStore", "enter", "lastX", "loop",
    "ifZero", "ifNotZero", "ifNegative", "ifNotNegative",
    "indirectIfZero", "indirectIfNotZero", "indirectIfNegative", "indirectIfNotNegative",
  ]],
  [50, ["sqrt", "indirectRecall", "random", "fromMinutes"]],
  [130, ["tenToX", "exp", "lg", "ln"]],
  [135, ["sin", "cos", "tan", "asin", "acos", "atan"]],
  [220, ["fromSeconds"]],
  [250, ["power"]],
];

/** Roughly how long the real machine takes over an instruction, at its nominal 100 kHz. */
export function centisecondsOf({ family }: Opcode): number {
  return BY_DURATION.find(([, families]) => families.includes(family))?.[0] ?? USUAL;
}
