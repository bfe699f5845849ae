import type { JSX } from "preact";
import type { Language } from "../../../platform/language.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { FAST_FORWARD, REWIND } from "../../../platform/ui/icons.ts";
import { toast } from "../../../platform/ui/toast.ts";
import type { Debugger } from "./debugger.ts";
import { snakesDebuggerStrings } from "./strings.ts";

export function BreakpointPanel({ debug }: { debug: Debugger }): JSX.Element {
  const t = useStrings(snakesDebuggerStrings);
  const { lang } = useSite();
  const { breakpoints } = debug;
  const count = breakpoints.size;
  const bite = (snake: number | null, label: string): JSX.Element => (
    <label class="check">
      <input
        type="checkbox"
        checked={breakpoints.has({ kind: "bite", snake })}
        onChange={() => breakpoints.toggle({ kind: "bite", snake })}
      />
      {label}
    </label>
  );
  return (
    <fieldset class="why-section">
      <legend>{t.breakpoints}</legend>
      <p class="muted">{t.breakpointsHint}</p>
      {bite(debug.selectedSnake.value, t.stopAtOwnBite)}
      {bite(null, t.stopAtAnyBite)}
      <div class="why-buttons">
        <button type="button" class="button" onClick={() => runToBreakpoint(debug, -1, lang)}>
          <Icon shape={REWIND} />
          {count > 0 ? t.previousStop : t.previousBite}
        </button>
        <button type="button" class="button" onClick={() => runToBreakpoint(debug, 1, lang)}>
          {count > 0 ? t.nextStop : t.nextBite}
          <Icon shape={FAST_FORWARD} />
        </button>
        {count > 0 && (
          <button
            type="button"
            class="button quiet"
            onClick={() => breakpoints.clear()}
          >
            {t.clearBreakpoints(count)}
          </button>
        )}
      </div>
    </fieldset>
  );
}

/** Runs to a breakpoint, or says that there was none. */
export async function runToBreakpoint(
  debug: Debugger,
  direction: 1 | -1,
  lang: Language,
): Promise<void> {
  if (!await debug.run(direction)) toast(snakesDebuggerStrings[lang].noStop);
}
