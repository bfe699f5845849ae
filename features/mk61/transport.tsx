import type { VNode } from "preact";
import { useStrings } from "../../platform/site_context.tsx";
import { IconButton } from "../../platform/ui/icon.tsx";
import { PAUSE, PLAY, RESTART, STEP_BACK, STEP_FORWARD, STOP } from "../../platform/ui/icons.ts";
import { useShortcuts } from "../../platform/ui/shortcuts.ts";
import { mk61Strings } from "./strings.ts";
import type { Workbench } from "./workbench.ts";

export function Transport({ bench }: { bench: Workbench }): VNode {
  const t = useStrings(mk61Strings);
  const { calculator } = bench;
  const { status, canStepBack, programming } = calculator.view.value;
  const step = (): void => void calculator.call((session) => session.step());
  const stepBack = (): void => void calculator.call((session) => session.stepBack());
  const stop = (): void => void calculator.call((session) => session.stop());
  const pause = (): void => void calculator.call((session) => session.pause());
  useShortcuts({ BracketRight: step, BracketLeft: stepBack, Escape: stop });

  return (
    <div class="mk61-transport" role="group" aria-label={t.debugger}>
      <button type="button" class="button primary" onClick={() => bench.runFromStart()}>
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
      <IconButton shape={RESTART} label={t.reset} onClick={() => bench.reset()} />
    </div>
  );
}
