// The marks for any game's exercise, and how they are shown. Loaded by the first check.
import type { VNode } from "preact";
import { useStrings } from "../../platform/site_context.tsx";
import { Icon } from "../../platform/ui/icon.tsx";
import { CHECK, CLOSE } from "../../platform/ui/icons.ts";
import { exerciseStrings } from "./strings.ts";

/** What a game reports after playing an exercise's trials with the reader's program. */
export interface TrialResults {
  /** Whether each trial passed. */
  trials: boolean[];
  /** The program's size, in the game's own unit. */
  size: number;
}

export interface PassRules {
  /** How many trials must pass. */
  needed: number;
  /** The largest size allowed, if there is a limit. */
  cap: number | null;
}

export interface Marks extends Pick<TrialResults, "trials"> {
  withinCap: boolean;
  solved: boolean;
}

/** Decides whether any game's exercise is solved. */
export function mark({ trials, size }: TrialResults, { needed, cap }: PassRules): Marks {
  const withinCap = size <= (cap ?? Infinity);
  return { trials, withinCap, solved: withinCap && trials.filter(Boolean).length >= needed };
}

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

/** How the check went, with a button to watch each trial. */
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
