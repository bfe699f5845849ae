import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { SNAKE_BOTS } from "../../../content/bots/snakes/catalog.ts";
import { snakesWording } from "../../../content/diagnostics/snakes.ts";
import { snakesBoardStrings } from "../../../content/strings/snakes_board.ts";
import { snakesWorkshopStrings } from "../../../content/strings/snakes_workshop.ts";
import { Inquiry } from "../../../services/snakes/inquiry.ts";
import { keepSameName } from "../../../services/snakes/same_name.ts";
import { Sandbox } from "../../../services/snakes/sandbox.ts";
import { TABS } from "../../../services/snakes/tabs.ts";
import { snakesConfig } from "../../../services/snakes/workshop_config.ts";
import { useSite, useStrings } from "../../site.tsx";
import { useWorkshop } from "../../workshop/use_workshop.ts";
import { WorkshopShell } from "../../workshop/workshop_shell.tsx";
import { useSnakeDocument } from "../editor/use_snake_document.ts";
import { ExplanationFeed } from "../why/explanation_feed.tsx";
import { WhyPanel } from "../why/why_panel.tsx";
import { boardProps } from "./board_props.tsx";
import { CardsPanel } from "./cards_panel.tsx";
import { BestSuggestion, ChoiceField } from "./choice.tsx";
import { SandboxPanel } from "./sandbox_panel.tsx";
import { shortcutsOf } from "./shortcuts.ts";

export function SnakesWorkshop(): JSX.Element {
  const t = useStrings(snakesWorkshopStrings);
  const { lang } = useSite();
  const workshop = useWorkshop(() => snakesConfig(lang));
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
        builtIns={SNAKE_BOTS}
        blank=""
        wording={snakesWording}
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
        settings={<ChoiceField workshop={workshop} />}
        notices={<BestSuggestion workshop={workshop} />}
        shortcuts={shortcutsOf(inquiry, lang)}
      />
      <ExplanationFeed inquiry={inquiry} />
    </>
  );
}
