import type { VNode } from "preact";
import { NOTATIONS } from "../../engine/mk61/listing/instruction.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { IconButton } from "../../platform/ui/icon.tsx";
import { EDIT } from "../../platform/ui/icons.ts";
import { Segmented } from "../../platform/ui/segmented.tsx";
import { mk61Strings } from "./strings.ts";
import { notation, type Workbench } from "./workbench.ts";

/** The disassembler: how program memory is spelled, and a way to take it into the editor. */
export function MemoryOptions({ bench }: { bench: Workbench }): VNode {
  const t = useStrings(mk61Strings);
  return (
    <div class="mk61-options mk61-memory-options">
      <Segmented
        label={t.notation}
        hideLabel
        options={NOTATIONS.map((value) => ({ value, label: t.notations[value] }))}
        value={notation.value}
        onChange={(value) => notation.value = value}
      />
      <IconButton
        shape={EDIT}
        label={t.openMemory}
        onClick={() => bench.openMemory(t.fromMemory)}
      />
    </div>
  );
}
