import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { MK61_PROGRAMS } from "../../content/programs/catalog.ts";
import type { Diagnostic } from "../../engine/diagnostic.ts";
import { mk61Syntax } from "../../engine/mk61/listing/syntax.ts";
import { pageUrl } from "../../platform/site.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { Segmented } from "../../platform/ui/segmented.tsx";
import { toast } from "../../platform/ui/toast.ts";
import { DraftBar } from "../library/draft_bar.tsx";
import { addToLibrary } from "../library/library.ts";
import { LinkProblem } from "../links/link_problem.tsx";
import { watchLinks } from "../links/links.ts";
import { ShareButton } from "../links/share_button.tsx";
import { CalculatorCase } from "./calculator_case.tsx";
import { EngineNotes } from "./engine_notes.tsx";
import { KeyOptions } from "./key_options.tsx";
import { ListingPanel, type ListingPanelProps } from "./listing_panel.tsx";
import { MemoryOptions } from "./memory_options.tsx";
import { MemoryPanel } from "./memory_panel.tsx";
import { RegisterPanel, StackGlance } from "./register_panel.tsx";
import { RunStatus } from "./run_status.tsx";
import { mk61Strings } from "./strings.ts";
import { Transport } from "./transport.tsx";
import { realSpeed, Workbench } from "./workbench.ts";

const STARTER = MK61_PROGRAMS.find(({ id }) => id === "lunar_lander")!;

export function CalculatorPage({ ProgramNotice }: Pick<ListingPanelProps, "ProgramNotice">): VNode {
  const site = useSite();
  const t = useStrings(mk61Strings);
  const bench = useWorkbench();
  const { draft } = bench;
  const [linkProblem, setLinkProblem] = useState<Diagnostic[] | null>(null);
  useEffect(() => {
    bench.start();
    return watchLinks((link) => {
      setLinkProblem(link.ok ? null : link.diagnostics);
      if (link.ok && link.value.kind === "program") draft.openCopy(link.value);
    });
  }, []);

  return (
    <div class="mk61-page">
      <div class="mk61-page-title">
        <h1>{t.title}</h1>
        <a href={pageUrl(site, "/manual/mk61/primer")}>{t.manual}</a>
      </div>
      <div class="mk61-page-draft stack">
        {linkProblem && (
          <LinkProblem
            diagnostics={linkProblem}
            onClose={() => setLinkProblem(null)}
          />
        )}
        <DraftBar draft={draft} builtIns={MK61_PROGRAMS} blank={t.blank}>
          <ShareButton
            offers={() => [
              { kind: "program", game: "mk61", name: draft.name.peek(), text: draft.text.peek() },
            ]}
            strip={mk61Syntax.strip}
            compact
          />
        </DraftBar>
      </div>
      <div class="mk61-page-machine stack">
        <StackGlance view={bench.calculator.view} />
        <CalculatorCase calculator={bench.calculator} />
        <div class="mk61-options">
          <Segmented
            label={t.speed}
            hideLabel
            options={[{ value: "instant", label: t.instant }, { value: "real", label: t.real }]}
            value={realSpeed.value ? "real" : "instant"}
            onChange={(speed) => realSpeed.value = speed === "real"}
          />
          <KeyOptions />
        </div>
      </div>
      <Debugger bench={bench} />
      <ListingPanel bench={bench} ProgramNotice={ProgramNotice} />
    </div>
  );
}

function useWorkbench(): Workbench {
  const { lang } = useSite();
  const t = useStrings(mk61Strings);
  return useMemo(() => {
    const starter = { name: STARTER.name[lang], text: STARTER.text[lang] };
    return new Workbench(starter, (text) => {
      addToLibrary({ game: "mk61", name: t.keyedIn, text });
      toast(t.rescued);
    });
  }, []);
}

function Debugger({ bench }: { bench: Workbench }): VNode {
  const view = bench.calculator.view.value;
  return (
    <div class="mk61-page-debugger panel stack">
      <Transport bench={bench} />
      <RunStatus view={view} />
      <EngineNotes calculator={bench.calculator} />
      <RegisterPanel view={view} />
      <MemoryPanel view={view} onToggleBreakpoint={(cell) => bench.toggleBreakpoint(cell)} />
      <MemoryOptions bench={bench} />
    </div>
  );
}
