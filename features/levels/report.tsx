import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useStrings } from "../../platform/site_context.tsx";
import { Icon } from "../../platform/ui/icon.tsx";
import { CHECK, CLOSE } from "../../platform/ui/icons.ts";
import type { Marks } from "./marking.ts";
import { exerciseStrings } from "./strings.ts";

interface ReportProps {
  /** How many trials must pass. */
  needed: number;
  /** What to say if the program is too long. */
  overCap: string;
  /** Null if the text has mistakes. */
  marks: Marks | null;
  shown: number;
  onShow(trial: number): void;
}

/** How any game's exercise went, with a button to watch each trial. */
export function Report({ needed, overCap, marks, shown, onShow }: ReportProps): VNode {
  const t = useStrings(exerciseStrings);
  if (!marks) return <p class="exercise-report" data-tone="danger">{t.mistakes}</p>;
  const { trials, withinCap, solved } = marks;
  const ending = solved ? t.success : withinCap ? t.needed(needed) : overCap;
  return (
    <div class="exercise-report" data-tone={solved ? "good" : "warning"}>
      <p>{t.passed(trials.filter(Boolean).length, trials.length)} {ending}</p>
      <div class="row">
        {trials.map((passed, trial) => (
          <button
            key={trial}
            type="button"
            class={passed ? "button" : "button danger"}
            aria-label={t.trial(trial + 1, passed)}
            aria-current={trial === shown}
            onClick={() => onShow(trial)}
          >
            {trial + 1}
            <Icon shape={passed ? CHECK : CLOSE} />
          </button>
        ))}
      </div>
    </div>
  );
}

/** The report's place, which each new check brings into view: on a phone it is often below the fold. */
export function ReportSlot(
  { check, children }: { check: object | undefined; children: ComponentChildren },
): VNode {
  const slot = useRef<HTMLDivElement>(null);
  useEffect(() => void (check && slot.current!.scrollIntoView({ block: "nearest" })), [check]);
  return <div ref={slot} role="status">{children}</div>;
}
