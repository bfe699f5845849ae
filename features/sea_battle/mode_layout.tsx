import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { ProgramId } from "../../engine/mk61/sea_battle/programs.ts";
import { pageUrl } from "../../platform/site.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { Tabs } from "../../platform/ui/tabs.tsx";
import { CalculatorCase, EngineNotes } from "../mk61/calculator_case.tsx";
import { KeyOptions } from "../mk61/key_options.tsx";
import type { RemoteCalculator } from "../mk61/remote_calculator.ts";
import { InsideView } from "./inside_view.tsx";
import { ProgramChoice } from "./program_choice.tsx";
import { GAME_SPEED_NAMES, type GameSpeed, gameSpeed, mode } from "./settings.ts";
import { seaBattleStrings } from "./strings.ts";

interface ModeLayoutProps {
  calculator: RemoteCalculator;
  /** The one that is playing. Undefined before a game. */
  program: ProgramId | undefined;
  log?: VNode;
  /** The button that brings back another game. */
  wayBack: VNode | null;
  children: ComponentChildren;
}

/** What both modes have around their boards: the calculator, its options and the tabs. */
export function ModeLayout(
  { calculator, program, log, wayBack, children }: ModeLayoutProps,
): VNode {
  const site = useSite();
  const t = useStrings(seaBattleStrings);
  const [tab, setTab] = useState("log");
  const isReadOnly = mode.value === "boards";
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
        <CalculatorCase calculator={calculator} readOnly={isReadOnly} />
        <div class="mk61-options">
          <select
            class="field"
            aria-label={t.speed}
            value={gameSpeed.value}
            onChange={(event) => gameSpeed.value = event.currentTarget.value as GameSpeed}
          >
            {GAME_SPEED_NAMES.map((name) => (
              <option key={name} value={name}>{t.speeds[name]}</option>
            ))}
          </select>
          <KeyOptions hasKeyboard={!isReadOnly} />
        </div>
        {wayBack}
        <EngineNotes calculator={calculator} />
        <a class="sea-manual" href={pageUrl(site, "/manual/mk61/sea-battle")}>{t.manual}</a>
      </div>
      <div class="sea-details panel">
        <Tabs label={t.details} tabs={tabs} active={tab} onChange={setTab} />
      </div>
    </>
  );
}
