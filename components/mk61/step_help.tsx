import type { VNode } from "preact";
import { OPCODE_HELP } from "../../content/mk61_opcodes.ts";
import { instructionAt } from "../../engine/mk61/listing/instruction.ts";
import { notation } from "../../services/mk61/workbench.ts";
import { useSite } from "../site.tsx";

/** The instruction at an address, and what it does. */
export function StepHelp({ program, at }: { program: readonly number[]; at: number }): VNode {
  const { address, name, kind } = instructionAt(program, at, notation.value);
  return (
    <>
      <code>{address}. {name}</code>
      {" — "}
      {OPCODE_HELP[useSite().lang][kind]}
    </>
  );
}
