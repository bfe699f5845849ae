import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { countRounds, type Hill } from "../../../engine/contest/tournament/tournament.ts";
import { type Verification, verifyHill } from "../../../engine/contest/tournament/verify.ts";
import { useGame } from "../../../platform/game_views.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { inSlices } from "../../../platform/slices.ts";
import { Icon } from "../../../platform/ui/icon.tsx";
import { CHECK, STOP } from "../../../platform/ui/icons.ts";
import { Notice } from "../../../platform/ui/notice.tsx";
import { singleClick } from "../../../platform/ui/run_click.ts";
import { BackgroundJob, SHOW_MILLISECONDS, throttle } from "../contest_run.ts";
import { Problems, Progress } from "../run_controls.tsx";
import { contestPageStrings } from "../strings.ts";
import { hillStrings } from "./hill_strings.ts";

const DIFFERENCES_SHOWN = 10;

interface VerifyButtonProps {
  hill: Hill;
  /** Gets the hill with its true results, to show and keep in place of the one given. */
  onVerified?(hill: Hill): void;
}

/** Replays a hill's stored matches. In a `.row`, its progress and outcome take a line below. */
export function VerifyButton({ hill, onVerified }: VerifyButtonProps): VNode {
  const t = useStrings(hillStrings);
  const { stop } = useStrings(contestPageStrings);
  const { syntax } = useGame(hill.plan.conditions.game);
  const [job] = useState(() => new BackgroundJob());
  const [done, setDone] = useState(0);
  const [outcome, setOutcome] = useState<Verification | null>(null);
  useEffect(() => () => job.stop(), []);
  const running = job.running.value;

  function verify(): void {
    const showSoon = throttle(SHOW_MILLISECONDS);
    setDone(0);
    setOutcome(null);
    job.run(async (options) => {
      const onProgress = (part: () => number): void => showSoon(() => setDone(part()));
      const verification = await verifyHill(hill, syntax, {
        ...options,
        onProgress,
        runJob: inSlices,
      });
      setOutcome(verification);
      if (verification) onVerified?.(verification.hill);
    });
  }

  return (
    <>
      <button
        type="button"
        class="button"
        onClick={singleClick(running ? () => job.stop() : verify)}
      >
        <Icon shape={running ? STOP : CHECK} />
        {running ? stop : t.verify}
      </button>
      <div class="hill-verification">
        {running && <Progress done={done} />}
        {outcome && <Outcome {...outcome} isCorrected={Boolean(onVerified)} />}
        <Problems diagnostics={job.problems.value} />
      </div>
    </>
  );
}

function Outcome(
  { hill, differences, isCorrected }: Verification & { isCorrected: boolean },
): VNode {
  const t = useStrings(hillStrings);
  if (differences.length === 0) {
    return <Notice tone="good">{t.verified(countRounds(hill.matches))}</Notice>;
  }
  const unlisted = differences.length - DIFFERENCES_SHOWN;
  return (
    <Notice tone="danger">
      <p>{t.differed(differences.length)} {isCorrected && t.corrected}</p>
      <ul>
        {differences.slice(0, DIFFERENCES_SHOWN).map(({ names, rounds, firstRound }, index) => (
          <li key={index}>
            <strong translate={false}>{names.join(" – ")}:</strong>{" "}
            {t.mismatch(rounds, firstRound + 1)}
          </li>
        ))}
      </ul>
      {unlisted > 0 && <p>{t.andMore(unlisted)}</p>}
    </Notice>
  );
}
