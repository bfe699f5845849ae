import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import type { BattleScenario } from "../../../engine/contest/game.ts";
import {
  DEFAULT_ROUNDS,
  type MatchReport,
  playMatch,
  roundScenario,
} from "../../../engine/contest/match/match.ts";
import type { BattleGameId } from "../../../engine/descriptors.ts";
import { programsSchema } from "../../../engine/contest/scenario.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { useGame } from "../../../platform/game_views.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { storedWork } from "../../../platform/store/stored_work.ts";
import { Notice } from "../../../platform/ui/notice.tsx";
import { NumberField } from "../../../platform/ui/number_field.tsx";
import { ContestRun, hasRounds, isSameContest } from "../contest_run.ts";
import { matchReportSchema, playedSchema } from "../report_schemas.ts";
import { EarlierResults, Problems, Progress, RunButton } from "../run_controls.tsx";
import { contestPageStrings } from "../strings.ts";
import type { NamedMatch } from "./match_model.ts";
import { MatchResult, playAndAnnounce } from "./match_result.tsx";
import { RoundList } from "./round_list.tsx";
import { matchStrings } from "./strings.ts";

interface QuickMatchProps<Scenario extends BattleScenario> {
  /** Its seed is the match's. Null until there is one. */
  scenario: Scenario | null;
  names: readonly string[];
  /** Gets the round's own scenario. Showing it does not disturb the result. */
  onOpenRound(scenario: Scenario): void;
}

/** The rest of a scenario is its game's own, and is checked when a round is opened. */
const planSchema = v.object({
  scenario: v.looseObject({ game: v.string(), seed: v.number(), programs: programsSchema }),
  names: v.array(v.string()),
  rounds: v.number(),
}) as v.GenericSchema<unknown, NamedMatch>;

function openRun(game: BattleGameId): ContestRun<NamedMatch, MatchReport> {
  const schema = playedSchema(planSchema, matchReportSchema);
  const saved = storedWork(`${game}/quick-match`, schema, null, { isWork: hasRounds });
  return new ContestRun<NamedMatch, MatchReport>(playMatch, saved);
}

/** A match of the battle that a workshop shows. */
export function QuickMatch<Scenario extends BattleScenario>(
  { scenario, ...props }: QuickMatchProps<Scenario>,
): VNode {
  const t = useStrings(matchStrings);
  if (!scenario || scenario.programs.length < 2) return <p class="muted">{t.needsRival}</p>;
  return <PlayableMatch scenario={scenario} {...props} />;
}

function PlayableMatch<Scenario extends BattleScenario>(
  { scenario, names, onOpenRound }: QuickMatchProps<Scenario> & { scenario: Scenario },
): VNode {
  const { lang } = useSite();
  const t = useStrings(matchStrings);
  const shared = useStrings(contestPageStrings);
  const [run] = useState(() => openRun(scenario.game));
  const rounds = useSignal(DEFAULT_ROUNDS);
  useEffect(() => () => run.stop(), []);
  const whole = useRef<HTMLDivElement>(null);
  const played = run.shown.value;
  const running = run.running.value;
  const hasStarted = useRef(false);
  hasStarted.current ||= running;
  const hasNewResult = hasStarted.current && played !== null;
  useEffect(() => {
    if (hasNewResult) whole.current?.scrollIntoView({ block: "nearest" });
  }, [hasNewResult]);

  const { syntax } = useGame(scenario.game);
  const last = played?.plan.scenario;
  const isStale = useMemo(
    () => last && !isSameContest(last, { ...scenario, seed: last.seed }, syntax),
    [last, scenario],
  );
  const open = (round: number): void =>
    onOpenRound(roundScenario(played!.plan.scenario as Scenario, round));
  return (
    <div ref={whole} class="stack quick-match" data-run-fields>
      <div class="match-any-round">
        <NumberField
          label={shared.roundCount}
          value={rounds.value}
          min={1}
          max={LIMITS.rounds}
          onChange={(count) => rounds.value = count}
        />
        <RunButton
          job={run}
          label={t.play}
          onStart={() =>
            playAndAnnounce(run, { scenario, names: [...names], rounds: rounds.peek() }, lang)}
        />
      </div>
      <Problems diagnostics={run.problems.value} />
      {running && <Progress done={played ? played.report.rounds / played.plan.rounds : 0} />}
      {isStale && <Notice>{shared.stale}</Notice>}
      {played && <MatchResult {...played} running={running} onOpenRound={open} />}
      {played && <RoundList report={played.report} names={played.plan.names} onOpen={open} />}
      <EarlierResults run={run} namesOf={(plan) => plan.names} />
    </div>
  );
}
