// How a check went in the manual. Loaded by the first check.
import type { VNode } from "preact";
import { neededTrials, starsOf } from "../../engine/levels/level.ts";
import type { Bilingual } from "../../platform/language.ts";
import { pageUrl } from "../../platform/site.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { Icon } from "../../platform/ui/icon.tsx";
import { CHECK, CLOSE } from "../../platform/ui/icons.ts";
import type { Attempt } from "./attempt.tsx";
import type { LevelPage } from "./campaign/outline.ts";
import { LevelStars } from "./stars.tsx";

const en = {
  next: "Next level",
  goOn: "Go on",
  success: "Well done: solved.",
  passed: (passed: number, of: number): string => `Trials passed: ${passed} of ${of}.`,
  needed: (count: number): string => `You need ${count}. Pick a trial to watch it.`,
  overCap: (cap: number): string => `The program is over the size limit of ${cap}.`,
  mistakes: "The program has mistakes. Fix them first.",
  trial: (number: number, passed: boolean): string =>
    `Watch trial ${number}, ${passed ? "passed" : "failed"}`,
};

const ru: typeof en = {
  next: "Следующий уровень",
  goOn: "Дальше",
  success: "Отлично, решено!",
  passed: (passed, of) => `Пройдено испытаний: ${passed} из ${of}.`,
  needed: (count) => `Нужно ${count}. Выберите испытание, чтобы посмотреть его.`,
  overCap: (cap) => `Размер программы больше разрешённого: ${cap}.`,
  mistakes: "В программе есть ошибки. Сначала исправьте их.",
  trial: (number, passed) =>
    `Посмотреть испытание ${number}: ${passed ? "пройдено" : "не пройдено"}`,
};

const strings: Bilingual<typeof en> = { en, ru };

/** The count, a button to watch each trial, and after a win the way on. */
export function Report({ page, attempt }: { page: LevelPage; attempt: Attempt }): VNode {
  const t = useStrings(strings);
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
