import type { VNode } from "preact";
import type { Diagnostic } from "../../engine/diagnostic.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { Icon } from "../../platform/ui/icon.tsx";
import { PLAY, STOP } from "../../platform/ui/icons.ts";
import { Notice } from "../../platform/ui/notice.tsx";
import { singleClick, startClick } from "../../platform/ui/run_click.ts";
import { WayBack } from "../../platform/ui/way_back.tsx";
import { ProblemText } from "../links/problem_text.tsx";
import type { BackgroundJob, ContestRun } from "./contest_run.ts";
import { contestWording } from "./diagnostics.ts";
import { contestStrings } from "./report_strings.ts";
import { contestPageStrings } from "./strings.ts";

interface RunButtonProps {
  job: BackgroundJob;
  label: string;
  disabled?: boolean;
  primary?: boolean;
  onStart(): void;
}

/** One button starts and stops, so that the keyboard's focus has somewhere to stay. */
export function RunButton(
  { job, label, disabled, primary = true, onStart }: RunButtonProps,
): VNode {
  const t = useStrings(contestPageStrings);
  const running = job.running.value;
  return (
    <button
      type="button"
      class={primary && !running ? "button primary" : "button"}
      disabled={disabled && !running}
      onClick={running ? singleClick(() => job.stop()) : startClick(onStart)}
    >
      <Icon shape={running ? STOP : PLAY} />
      {running ? t.stop : label}
    </button>
  );
}

interface EarlierResultsProps<Plan, Report extends { rounds: number }> {
  run: ContestRun<Plan, Report>;
  namesOf(plan: Plan): readonly string[];
}

/** The way back to the results that later runs replaced. */
export function EarlierResults<Plan, Report extends { rounds: number }>(
  { run: { running, saved }, namesOf }: EarlierResultsProps<Plan, Report>,
): VNode | null {
  const t = useStrings(contestPageStrings);
  const { rounds, someNames } = useStrings(contestStrings);
  if (running.value) return null;
  return (
    <WayBack
      replaced={saved.kept}
      label={t.earlierResult}
      describe={(played) => `${someNames(namesOf(played!.plan))}: ${rounds(played!.report.rounds)}`}
      present={saved.value}
      onRestore={saved.replace}
    />
  );
}

/** Without `done`, nobody knows how much is left. */
export function Progress({ done }: { done?: number }): VNode {
  return <progress aria-label={useStrings(contestPageStrings).progress} value={done} />;
}

/** For the results, where the button that started the job may be out of sight. */
export function ProgressWithStop({ job, done }: { job: BackgroundJob; done?: number }): VNode {
  const t = useStrings(contestPageStrings);
  return (
    <div class="contest-progress">
      <Progress done={done} />
      <button type="button" class="button" onClick={singleClick(() => job.stop())}>
        <Icon shape={STOP} />
        {t.stop}
      </button>
    </div>
  );
}

export function Problems({ diagnostics }: { diagnostics: readonly Diagnostic[] }): VNode | null {
  if (diagnostics.length === 0) return null;
  return (
    <Notice tone="danger">
      <ProblemText diagnostics={diagnostics} wording={contestWording} />
    </Notice>
  );
}
