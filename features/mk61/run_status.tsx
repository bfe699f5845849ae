import type { VNode } from "preact";
import type { CalculatorView } from "../../engine/mk61/types.ts";
import type { Language } from "../../platform/language.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { StepHelp } from "./step_help.tsx";
import { mk61Strings } from "./strings.ts";

/** What the calculator is doing, and what its next step will do. */
export function RunStatus({ view }: { view: CalculatorView }): VNode {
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
