import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { MK61_PROGRAMS } from "../../content/programs/catalog.ts";
import type { Diagnostic } from "../../engine/diagnostic.ts";
import { mk61Syntax } from "../../engine/mk61/listing/syntax.ts";
import { pageUrl } from "../../platform/site.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { Segmented } from "../../platform/ui/segmented.tsx";
import { toast } from "../../platform/ui/toast.ts";
import { LazyLevelMaker, MakeLevelButton } from "../homework/make_level.tsx";
import { DraftBar } from "../library/draft_bar.tsx";
import { addToLibrary } from "../library/library.ts";
import { watchLinks } from "../links/links.ts";
import { LinkProblem } from "../links/problem_text.tsx";
import { ShareButton } from "../links/share_dialog.tsx";
import { CalculatorCase } from "./calculator_case.tsx";
import { Debugger } from "./debugger.tsx";
import { KeyOptions } from "./key_options.tsx";
import { ListingPanel, type ListingPanelProps } from "./listing_panel.tsx";
import { StackSummary } from "./register_panel.tsx";
import { mk61Strings } from "./strings.ts";
import { CalculatorWorkspace, realSpeed } from "./workspace.ts";

const STARTER = MK61_PROGRAMS.find(({ id }) => id === "lunar_lander")!;

export function CalculatorPage({ ProgramNotice }: Pick<ListingPanelProps, "ProgramNotice">): VNode {
  const site = useSite();
  const t = useStrings(mk61Strings);
  const workspace = useWorkspace();
  const { draft } = workspace;
  const [linkProblem, setLinkProblem] = useState<Diagnostic[] | null>(null);
  useEffect(() => {
    workspace.start();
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
        <StackSummary view={workspace.calculator.view} />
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
      </div>
      <Debugger workspace={workspace} />
      <ListingPanel workspace={workspace} ProgramNotice={ProgramNotice} />
      <LazyLevelMaker load={() => import("./level_maker.tsx")} source={workspace} />
    </div>
  );
}

function useWorkspace(): CalculatorWorkspace {
  const { lang } = useSite();
  const t = useStrings(mk61Strings);
  return useMemo(() => {
    const starter = { name: STARTER.name[lang], text: STARTER.text[lang] };
    return new CalculatorWorkspace(starter, (text) => {
      addToLibrary({ game: "mk61", name: t.keyedIn, text });
      toast(t.rescued);
    });
  }, []);
}
