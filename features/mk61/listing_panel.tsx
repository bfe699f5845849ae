import type { ComponentType, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Span } from "../../engine/diagnostic.ts";
import { addressOf, cellOf } from "../../engine/mk61/address.ts";
import { instructionStart } from "../../engine/mk61/listing/instruction.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { Notice } from "../../platform/ui/notice.tsx";
import { holdsProgram } from "./calculator_state.ts";
import { ListingEditor } from "./listing_editor.tsx";
import { StepHelp } from "./memory_panel.tsx";
import { SavedRegisters } from "./saving.tsx";
import { mk61Strings } from "./strings.ts";
import type { CalculatorWorkspace } from "./workspace.ts";

export interface ListingPanelProps {
  workspace: CalculatorWorkspace;
  /** Shown above the editor, for another feature to say what it knows of the program. */
  ProgramNotice: ComponentType<{ program: number[] }>;
}

/** The editor. Its text goes into the calculator whenever it has no errors, and keys write to it. */
export function ListingPanel({ workspace, ProgramNotice }: ListingPanelProps): VNode {
  const t = useStrings(mk61Strings);
  const parsed = workspace.assembly.value;
  const view = workspace.calculator.view.value;
  const isLoaded = parsed.ok && holdsProgram(view, parsed.value.listing.program);
  const spans = isLoaded ? parsed.value.spans : [];
  const [cursor, setCursor] = useState(-1);
  const pointed = spans.findIndex(({ from, to }) => from < to && from <= cursor && cursor <= to);
  const marked = useMemo(
    () => view.breakpoints.flatMap((cell) => spans[cell] ?? []),
    [parsed, isLoaded, view.breakpoints.join()],
  );

  /** A line with breakpoints loses them. Otherwise its first step gets one. */
  function toggleBreakpoints({ from, to }: Span): void {
    const cells = spans.flatMap((span, cell) =>
      span.from < span.to && span.to >= from && span.from <= to ? [cell] : []
    );
    const set = cells.filter((cell) => view.breakpoints.includes(cell));
    for (const cell of set.length > 0 ? set : cells.slice(0, 1)) workspace.toggleBreakpoint(cell);
  }

  return (
    <section id="listing" class="mk61-listing" aria-label={t.listing}>
      <div class="mk61-heading">
        <h2>{t.listing}</h2>
        <p>{parsed.ok ? t.size(parsed.value.listing.program.length) : t.notLoaded}</p>
      </div>
      <SavedRegisters workspace={workspace} />
      {workspace.notice.value && <Notice>{workspace.notice.value}</Notice>}
      {parsed.ok && <ProgramNotice program={parsed.value.listing.program} />}
      <ListingEditor
        label={t.listing}
        text={workspace.draft.text.value}
        onChange={(text) => workspace.edit(text)}
        documentId={workspace.documentId.value}
        diagnostics={parsed.diagnostics}
        lit={view.programming
          ? spans[cellOf(view.counter) - 1]
          : view.status === "paused"
          ? spans[cellOf(view.counter)]
          : null}
        breakpoints={{ spans: marked, onToggle: toggleBreakpoints }}
        onCursor={setCursor}
        fill
      />
      <p class="mk61-next">
        {pointed < 0 ? t.pointAtStep : (
          <StepHelp
            program={view.program}
            at={addressOf(instructionStart(view.program, pointed))}
          />
        )}
      </p>
    </section>
  );
}
