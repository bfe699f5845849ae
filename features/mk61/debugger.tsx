import type { VNode } from "preact";
import type { CalculatorView } from "../../engine/mk61/types.ts";
import type { Language } from "../../platform/language.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { IconButton } from "../../platform/ui/icon.tsx";
import { PAUSE, PLAY, RESTART, STEP_BACK, STEP_FORWARD, STOP } from "../../platform/ui/icons.ts";
import { useShortcuts } from "../../platform/ui/shortcuts.ts";
import { EngineNotes } from "./calculator_case.tsx";
import { MemoryOptions, MemoryPanel, StepHelp } from "./memory_panel.tsx";
import { RegisterPanel } from "./register_panel.tsx";
import { mk61Strings } from "./strings.ts";
import { CalculatorWorkspace } from "./workspace.ts";

/** The run controls and everything that the calculator holds. */
export function Debugger({ workspace }: { workspace: CalculatorWorkspace }): VNode {
  const view = workspace.calculator.view.value;
  return (
    <div class="mk61-page-debugger panel stack">
      <RunControls workspace={workspace} />
      <RunStatus view={view} />
      <EngineNotes calculator={workspace.calculator} />
      <RegisterPanel view={view} />
      <MemoryPanel view={view} onToggleBreakpoint={(cell) => workspace.toggleBreakpoint(cell)} />
      <MemoryOptions workspace={workspace} />
    </div>
  );
}

function RunControls({ workspace }: { workspace: CalculatorWorkspace }): VNode {
  const t = useStrings(mk61Strings);
  const { calculator } = workspace;
  const { status, canStepBack, programming } = calculator.view.value;
  const step = (): void => void calculator.call((session) => session.step());
  const stepBack = (): void => void calculator.call((session) => session.stepBack());
  const stop = (): void => void calculator.call((session) => session.stop());
  const pause = (): void => void calculator.call((session) => session.pause());
  useShortcuts({ BracketRight: step, BracketLeft: stepBack, Escape: stop });

  return (
    <div class="mk61-transport" role="group" aria-label={t.debugger}>
      <button type="button" class="button primary" onClick={() => workspace.runFromStart()}>
        {t.runFromStart}
      </button>
      <IconButton
        shape={status === "running" ? PAUSE : PLAY}
        label={status === "running" ? t.pause : t.run}
        disabled={status === "off" || programming}
        onClick={status === "running" ? pause : () => calculator.press("R/S")}
      />
      <IconButton
        shape={STOP}
        label={t.stop}
        shortcut="Esc"
        disabled={status !== "running" && status !== "paused"}
        onClick={stop}
      />
      <IconButton
        shape={STEP_BACK}
        label={t.stepBack}
        shortcut="["
        disabled={!canStepBack}
        onClick={stepBack}
      />
      <IconButton
        shape={STEP_FORWARD}
        label={t.step}
        shortcut="]"
        disabled={status === "off"}
        onClick={step}
      />
      <IconButton shape={RESTART} label={t.reset} onClick={() => workspace.reset()} />
    </div>
  );
}

/** What the calculator is doing, and what its next instruction will do. */
function RunStatus({ view }: { view: CalculatorView }): VNode {
  const { lang } = useSite();
  const t = useStrings(mk61Strings);
  const { status, error, programming, instructions, seconds } = view;
  const tone = error ? "danger" : status === "running" ? "good" : status === "paused" && "warning";
  const help = status === "off"
    ? t.offHelp
    : programming
    ? t.programmingHelp
    : error && t.errorHelp;
  return (
    <div class="mk61-status">
      <p class="row">
        <span class="badge" data-tone={tone || undefined}>
          {error ? t.error : programming ? t.programming : t.status[status]}
        </span>
        {instructions > 0 && (
          <span class="muted">{t.work(instructions, duration(seconds, lang))}</span>
        )}
      </p>
      <p class="mk61-next">
        {help || (
          <>
            {t.next}: <StepHelp program={view.program} at={view.counter} />
          </>
        )}
      </p>
    </div>
  );
}

const UNITS = [["day", 86_400], ["hour", 3600], ["minute", 60], ["second", 1]] as const;

function duration(seconds: number, lang: Language): string {
  const [unit, size] = UNITS.find(([, size]) => seconds >= 2 * size) ?? UNITS[3];
  return (seconds / size).toLocaleString(lang, { style: "unit", unit, maximumFractionDigits: 1 });
}
