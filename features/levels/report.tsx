// How a check went in the manual. Loaded by the first check.
import type { VNode } from "preact";
import { neededTrials, starsOf } from "../../engine/levels/level.ts";
import { pageUrl } from "../../platform/site.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { Icon } from "../../platform/ui/icon.tsx";
import { CHECK, CLOSE } from "../../platform/ui/icons.ts";
import type { Attempt } from "./attempt.tsx";
import type { LevelPage } from "./campaign/outline.ts";
import { LevelStars } from "./stars.tsx";
import { exerciseStrings } from "./strings.ts";

/** The count, a button to watch each trial, and after a win the way on. */
export function Report({ page, attempt }: { page: LevelPage; attempt: Attempt }): VNode {
  const t = useStrings(exerciseStrings);
  const site = useSite();
  const { id, level, next } = page;
  const { grade } = attempt;
  if (!grade) return <p class="exercise-report" data-tone="danger">{t.mistakes}</p>;
  const trials = grade.trials.map(({ missed }) => missed === null);
  const ending = grade.passed
    ? t.success
    : grade.time === null
    ? t.needed(neededTrials(level))
    : t.overCap(level.cap!);
  return (
    <div class="exercise-report" data-tone={grade.passed ? "good" : "warning"}>
      <p>
        {t.passed(trials.filter(Boolean).length, trials.length)} {ending}{" "}
        {grade.passed && <LevelStars id={id} stars={starsOf(level)} />}
      </p>
      <div class="row">
        {grade.passed && (
          <a
            class="button primary"
            href={pageUrl(site, next.path)}
          >
            {next.title === null ? t.goOn : t.next}
          </a>
        )}
        {trials.map((passed, trial) => (
          <button
            key={trial}
            type="button"
            class={passed ? "button" : "button danger"}
            aria-label={t.trial(trial + 1, passed)}
            aria-current={trial === attempt.trial}
            onClick={() => attempt.showTrial(trial)}
          >
            {trial + 1}
            <Icon shape={passed ? CHECK : CLOSE} />
          </button>
        ))}
      </div>
    </div>
  );
}
