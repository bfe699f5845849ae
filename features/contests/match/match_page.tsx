import type { VNode } from "preact";
import { roundScenario } from "../../../engine/contest/match/match.ts";
import { MAX_TEAMS } from "../../../engine/contest/scenario.ts";
import type { BattleGameId } from "../../../engine/descriptors.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { FLAG } from "../../../platform/ui/icons.ts";
import { Notice } from "../../../platform/ui/notice.tsx";
import { NumberField } from "../../../platform/ui/number_field.tsx";
import { startClick } from "../../../platform/ui/run_click.ts";
import { Segmented } from "../../../platform/ui/segmented.tsx";
import { ConditionsFields } from "../conditions_fields.tsx";
import { ContestLayout, EmptyState } from "../contest_layout.tsx";
import { isSameContest } from "../contest_run.ts";
import { useModel } from "../contest_store.ts";
import { openBattle } from "../pages.ts";
import { Roster } from "../roster.tsx";
import { EarlierResults, Problems, ProgressWithStop, RunButton } from "../run_controls.tsx";
import { contestPageStrings } from "../strings.ts";
import { MarginsView } from "./margins.tsx";
import { MatchModel, type MatchSetup } from "./match_model.ts";
import { MatchResult, playAndAnnounce } from "./match_result.tsx";
import { RoundList } from "./round_list.tsx";
import { matchStrings } from "./strings.ts";

export function MatchPage({ game }: { game: BattleGameId }): VNode {
  const { purpose } = useStrings(matchStrings);
  const model = useModel(game, MatchModel);
  return (
    <ContestLayout
      purpose={purpose}
      settings={<Settings model={model} />}
      running={model.run.running.value}
    >
      <Problems diagnostics={model.run.problems.value} />
      <Results model={model} />
    </ContestLayout>
  );
}

function Settings({ model: { store, setup, plan, run } }: { model: MatchModel }): VNode {
  const { lang } = useSite();
  const t = useStrings(matchStrings);
  const shared = useStrings(contestPageStrings);
  const { seats, conditions, rounds, untilSure } = setup.value;
  const change = (patch: Partial<MatchSetup>): void =>
    void (setup.value = { ...setup.peek(), ...patch });
  const bots = store.resolveAll(seats);
  return (
    <>
      <Roster
        store={store}
        label={shared.bots}
        refs={seats}
        least={2}
        most={MAX_TEAMS}
        marked
        wantsDraft
        onChange={(seats) => change({ seats })}
      />
      <Segmented
        label={t.length}
        options={[{ value: "fixed", label: t.fixed }, { value: "sure", label: t.untilSure }]}
        value={untilSure ? "sure" : "fixed"}
        onChange={(length) => change({ untilSure: length === "sure" })}
      />
      {untilSure ? <p class="muted">{t.untilSureHelp}</p> : (
        <NumberField
          label={shared.roundCount}
          value={rounds}
          min={1}
          max={LIMITS.rounds}
          onChange={(rounds) => change({ rounds })}
        />
      )}
      <ConditionsFields
        conditions={conditions}
        bots={bots}
        onChange={(conditions) => change({ conditions })}
      />
      <RunButton
        job={run}
        label={t.play}
        disabled={!store.ready.value || bots.some(({ text }) => !store.syntax.parse(text).ok)}
        onStart={() => playAndAnnounce(run, plan.peek(), lang)}
      />
      <EarlierResults run={run} namesOf={({ names }) => names} />
    </>
  );
}

function Results({ model: { store, setup, plan: planned, run } }: { model: MatchModel }): VNode {
  const site = useSite();
  const t = useStrings(matchStrings);
  const shared = useStrings(contestPageStrings);
  const running = run.running.value;
  if (!run.shown.value) {
    return running
      ? (
        <div class="panel">
          <ProgressWithStop job={run} />
        </div>
      )
      : <EmptyState shape={FLAG} title={t.question} text={t.intro} />;
  }
  const { plan, report } = run.shown.value;
  const { scenario, names } = plan;
  const openRound = (round: number): void =>
    openBattle(site, roundScenario(scenario, round), names);
  const isStale = store.ready.value &&
    !isSameContest(scenario, planned.value.scenario, store.syntax);
  const playUntilSure = (): void => {
    setup.value = { ...setup.peek(), untilSure: true };
    playAndAnnounce(run, planned.peek(), site.lang);
  };
  return (
    <>
      {isStale && <Notice>{shared.stale}</Notice>}
      <div class="panel stack">
        <MatchResult plan={plan} report={report} running={running} onOpenRound={openRound}>
          {running
            ? (
              <ProgressWithStop
                job={run}
                done={plan.untilSure ? undefined : report.rounds / plan.rounds}
              />
            )
            : report.verdict.kind === "too-close" && !plan.untilSure && !isStale && (
              <div class="row">
                <button type="button" class="button primary" onClick={startClick(playUntilSure)}>
                  {t.trySure}
                </button>
              </div>
            )}
        </MatchResult>
      </div>
      {report.margins && (
        <div class="panel">
          <MarginsView
            game={store.game}
            margins={report.margins}
            rounds={report.rounds}
            names={names}
          />
        </div>
      )}
      {report.rounds > 0 && (
        <div class="panel">
          <RoundList report={report} names={names} onOpen={openRound} />
        </div>
      )}
    </>
  );
}
