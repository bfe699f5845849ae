import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { ProgramId } from "../../engine/mk61/sea_battle/programs.ts";
import { pageUrl } from "../../platform/site.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { Tabs } from "../../platform/ui/tabs.tsx";
import { CalculatorCase } from "../mk61/calculator_case.tsx";
import { EngineNotes } from "../mk61/engine_notes.tsx";
import { KeyOptions } from "../mk61/key_options.tsx";
import type { RemoteCalculator } from "../mk61/remote_calculator.ts";
import { InsideView } from "./inside_view.tsx";
import { ProgramChoice } from "./program_choice.tsx";
import { mode, type Pace, pace, PACE_NAMES } from "./settings.ts";
import { seaBattleStrings } from "./strings.ts";

interface TableFrameProps {
  calculator: RemoteCalculator;
  /** The one that is playing. Undefined before a game. */
  program: ProgramId | undefined;
  log?: VNode;
  children: ComponentChildren;
}

/** What both modes have around their boards: the calculator, its options and the tabs. */
export function TableFrame({ calculator, program, log, children }: TableFrameProps): VNode {
  const site = useSite();
  const t = useStrings(seaBattleStrings);
  const [tab, setTab] = useState("log");
  const isWatched = mode.value === "boards";
  const inside = <InsideView program={program} view={calculator.view.value} />;
  const tabs = [
    ...(log ? [{ id: "log", label: t.tabs.log, content: log }] : []),
    { id: "program", label: t.tabs.program, content: <ProgramChoice playing={program} /> },
    { id: "inside", label: t.tabs.inside, content: inside },
  ];
  return (
    <>
      {children}
      <div class="sea-machine stack">
        <CalculatorCase calculator={calculator} watched={isWatched} />
        <div class="mk61-options">
          <select
            class="field"
            aria-label={t.pace}
            value={pace.value}
            onChange={(event) => pace.value = event.currentTarget.value as Pace}
          >
            {PACE_NAMES.map((name) => <option key={name} value={name}>{t.paces[name]}</option>)}
          </select>
          <KeyOptions hasKeyboard={!isWatched} />
        </div>
        <EngineNotes calculator={calculator} />
        <a class="sea-manual" href={pageUrl(site, "/manual/mk61/sea-battle")}>{t.manual}</a>
      </div>
      <div class="sea-details panel">
        <Tabs label={t.details} tabs={tabs} active={tab} onChange={setTab} />
      </div>
    </>
  );
}
