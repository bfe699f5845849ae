import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { addressOf, cellOf, hexByte } from "../../engine/mk61/address.ts";
import { disassemble } from "../../engine/mk61/listing/disassemble.ts";
import { instructionAt, NOTATIONS } from "../../engine/mk61/listing/instruction.ts";
import type { CalculatorView } from "../../engine/mk61/types.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { IconButton } from "../../platform/ui/icon.tsx";
import { EDIT } from "../../platform/ui/icons.ts";
import { Segmented } from "../../platform/ui/segmented.tsx";
import { OPCODE_HELP } from "./opcode_strings.ts";
import { mk61Strings } from "./strings.ts";
import { useGridFocus } from "./use_grid_focus.ts";
import { useKeptInView } from "./use_kept_in_view.ts";
import { type CalculatorWorkspace, notation } from "./workspace.ts";

interface MemoryPanelProps {
  view: CalculatorView;
  onToggleBreakpoint(cell: number): void;
}

/** All 105 cells, with the current step and the breakpoints. */
export function MemoryPanel({ view, onToggleBreakpoint }: MemoryPanelProps): VNode {
  const t = useStrings(mk61Strings);
  const { program, breakpoints } = view;
  const current = cellOf(view.counter);
  const words = useMemo(() => disassemble(program, notation.value), [
    program.join(),
    notation.value,
  ]);
  const used = program.findLastIndex((byte) => byte !== 0);
  const { focused, handlers } = useGridFocus();
  const grid = useKeptInView<HTMLDivElement>("[aria-current]", current);

  return (
    <section class="mk61-memory" aria-label={t.memory}>
      <div class="mk61-heading">
        <h2>{t.memory}</h2>
        <p>{t.memoryHelp}</p>
      </div>
      <div
        ref={grid}
        class="mk61-cells"
        translate={false}
        data-notation={notation.value}
        {...handlers}
      >
        {words.map((word, cell) => (
          <button
            key={cell}
            type="button"
            tabIndex={cell === focused ? 0 : -1}
            aria-pressed={breakpoints.includes(cell)}
            aria-current={cell === current ? "step" : undefined}
            data-unused={cell > used}
            onClick={() => onToggleBreakpoint(cell)}
          >
            <small>{hexByte(addressOf(cell))}</small> {word}
            <span class="visually-hidden">{t.breakpoint}</span>
          </button>
        ))}
      </div>
    </section>
  );
}

/** The disassembler: how program memory is spelled, and a way to take it into the editor. */
export function MemoryOptions({ workspace }: { workspace: CalculatorWorkspace }): VNode {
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
        onClick={() => workspace.openMemory()}
      />
    </div>
  );
}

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
