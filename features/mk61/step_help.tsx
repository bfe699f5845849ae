import type { VNode } from "preact";
import { instructionAt } from "../../engine/mk61/listing/instruction.ts";
import { useSite } from "../../platform/site_context.tsx";
import { OPCODE_HELP } from "./opcode_strings.ts";
import { notation } from "./workbench.ts";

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
