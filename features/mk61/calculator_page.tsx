import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { MK61_PROGRAMS } from "../../content/programs/catalog.ts";
import type { Diagnostic } from "../../engine/diagnostic.ts";
import { pageUrl } from "../../platform/site.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { Segmented } from "../../platform/ui/segmented.tsx";
import { WayBack } from "../../platform/ui/way_back.tsx";
import { LazyLevelMaker, MakeLevelButton } from "../homework/make_level.tsx";
import { DraftBar } from "../library/draft_bar.tsx";
import { watchLinks } from "../links/links.ts";
import { LinkProblem } from "../links/problem_text.tsx";
import { CalculatorCase } from "./calculator_case.tsx";
import { Debugger } from "./debugger.tsx";
import { KeyOptions } from "./key_options.tsx";
import { ListingPanel, type ListingPanelProps } from "./listing_panel.tsx";
import { StackSummary } from "./register_panel.tsx";
import { ShareProgram } from "./saving.tsx";
import { mk61Strings } from "./strings.ts";
import { CalculatorWorkspace, realSpeed } from "./workspace.ts";

export function CalculatorPage({ ProgramNotice }: Pick<ListingPanelProps, "ProgramNotice">): VNode {
  const site = useSite();
  const t = useStrings(mk61Strings);
  const workspace = useMemo(() => new CalculatorWorkspace(site.lang), []);
  const { draft } = workspace;
  const instructions = instructionsOf(draft.text.value);
  const [linkProblem, setLinkProblem] = useState<Diagnostic[] | null>(null);
  useEffect(() => {
    workspace.start();
    return watchLinks((link) => {
      setLinkProblem(link.ok ? null : link.diagnostics);
      if (link.ok && link.value.kind === "program") workspace.openLink(link.value);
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
          <ShareProgram workspace={workspace} />
        </DraftBar>
      </div>
      <div class="mk61-page-machine stack">
        {instructions.length > 0 && (
          <section
            key={workspace.documentId.value}
            class="mk61-instructions"
            aria-label={t.directions}
            tabIndex={0}
          >
            {instructions.map((line, index) => <p key={index}>{line}</p>)}
          </section>
        )}
        <StackSummary view={workspace.calculator.view} saysHowToBegin={instructions.length === 0} />
        <CalculatorCase calculator={workspace.calculator} />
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
        <MakeLevelButton quiet />
        <WayBack
          replaced={workspace.stored.kept}
          label={t.otherCalculator}
          describe={(other) => other?.program?.name ?? t.leftCalculator}
          present={workspace.stored.value}
          onRestore={(other) => workspace.bringBack(other!)}
        />
      </div>
      <Debugger workspace={workspace} />
      <ListingPanel workspace={workspace} ProgramNotice={ProgramNotice} />
      <LazyLevelMaker load={() => import("./level_maker.tsx")} source={workspace} />
    </div>
  );
}

/** The comments that a listing opens with, other than a new program's prompt. */
function instructionsOf(text: string): string[] {
  if (Object.values(mk61Strings).some(({ blank }) => text.startsWith(blank))) return [];
  const [comments] = /^(?:;.*\r?\n)*/.exec(text)!;
  return comments.split("\n").map((line) => line.replace(/^;+/, "").trim()).filter(Boolean);
}
