import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { SnakesTypes } from "../../../engine/snakes/types.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { useWorkshop } from "../../workshop/use_workshop.ts";
import { WorkshopShell } from "../../workshop/workshop_shell.tsx";
import { snakesBoardStrings } from "../board_strings.ts";
import { useSnakeDocument } from "../editor/use_snake_document.ts";
import { snakesViews } from "../views.ts";
import { ExplanationFeed } from "../why/explanation_feed.tsx";
import { Inquiry } from "../why/inquiry.ts";
import { WhyPanel } from "../why/why_panel.tsx";
import { boardProps } from "./board_props.tsx";
import { CardsPanel } from "./cards_panel.tsx";
import { BestSuggestion } from "./choice.tsx";
import { keepSameName } from "./same_name.ts";
import { Sandbox } from "./sandbox.ts";
import { SandboxPanel } from "./sandbox_panel.tsx";
import { shortcutsOf } from "./shortcuts.ts";
import { snakesWorkshopStrings } from "./strings.ts";
import { TABS } from "./tabs.ts";

export function SnakesWorkshop(): JSX.Element {
  const t = useStrings(snakesWorkshopStrings);
  const { lang } = useSite();
  const workshop = useWorkshop<SnakesTypes>(snakesViews);
  const { draft } = workshop;
  const doc = useSnakeDocument(draft.text.value, (text) => draft.edit(text));
  const inquiry = useMemo(() => new Inquiry(workshop, doc), []);
  const sandbox = useMemo(() => new Sandbox(inquiry), []);
  useEffect(() => inquiry.followBreakpoints(), []);
  useEffect(() => inquiry.followSelection(), []);
  useEffect(() => sandbox.followOpponents(), []);
  useEffect(() => keepSameName(draft, doc), []);

  return (
    <>
      <WorkshopShell
        workshop={workshop}
        blank=""
        board={boardProps(inquiry, sandbox)}
        measure={({ standing }, snake) => snakesBoardStrings[lang].length(standing.sizes[snake])}
        showSetback={(after) => inquiry.findSetback(after)}
        tabs={[
          {
            id: TABS.cards,
            label: t.tabs.cards,
            content: <CardsPanel inquiry={inquiry} />,
            keep: true,
          },
          { id: TABS.why, label: t.tabs.why, content: <WhyPanel inquiry={inquiry} /> },
          { id: TABS.sandbox, label: t.tabs.sandbox, content: <SandboxPanel sandbox={sandbox} /> },
        ]}
        onSetting={(patch) => workshop.configure(patch, "replay")}
        notices={<BestSuggestion workshop={workshop} />}
        shortcuts={shortcutsOf(inquiry, lang)}
      />
      <ExplanationFeed inquiry={inquiry} />
    </>
  );
}
