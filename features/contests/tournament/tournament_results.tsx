import type { VNode } from "preact";
import { admit } from "../../../engine/contest/tournament/plan.ts";
import type { TournamentReport } from "../../../engine/contest/tournament/tournament.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { TROPHY } from "../../../platform/ui/icons.ts";
import { Notice } from "../../../platform/ui/notice.tsx";
import { tidyName } from "../../library/names.ts";
import { ProblemText } from "../../links/problem_text.tsx";
import { ShowButton } from "../../viewer/show/show_button.tsx";
import { EmptyState } from "../contest_layout.tsx";
import { contestWording } from "../diagnostics.ts";
import { openBattle } from "../pages.ts";
import { contestStrings } from "../report_strings.ts";
import { Progress, ProgressWithStop } from "../run_controls.tsx";
import { contestPageStrings } from "../strings.ts";
import { HillDetails } from "./hill_details.tsx";
import { HillExports } from "./hill_exports.tsx";
import { HillStandings } from "./hill_standings.tsx";
import { usePage } from "./pager.tsx";
import { tournamentStrings } from "./strings.ts";
import type { TournamentModel } from "./tournament_model.ts";
import { VerifyButton } from "./verify_button.tsx";

export function leadersOf({ standings }: TournamentReport): string[] {
  return standings.filter(({ rank }) => rank === 1).map(({ name }) => tidyName(name));
}

export function TournamentResults({ model }: { model: TournamentModel }): VNode {
  const { store, job } = model;
  const site = useSite();
  const t = useStrings(tournamentStrings);
  const words = useStrings(contestStrings);
  const shared = useStrings(contestPageStrings);
  const running = job.running.value;
  const table = model.table.value;
  const isUpdating = model.isUpdating.value;
  const excluded = usePage(table?.report.excluded ?? [], t.leftOut);
  if (!table?.report.rounds) {
    if (isUpdating) {
      return (
        <div class="panel stack">
          <p class="muted">{t.updating}</p>
          <Progress />
        </div>
      );
    }
    return running
      ? (
        <div class="panel">
          <ProgressWithStop job={job} />
        </div>
      )
      : <EmptyState shape={TROPHY} title={t.question} text={t.intro} />;
  }
  const { hill, report, isStale } = table;
  const { plan } = hill;
  const { rounds, plannedRounds, complete } = report;

  function watch(names: string[]): void {
    const { admitted } = admit(plan, store.syntax);
    const programs = names.map((name) => admitted.find((bot) => bot.name === name)!.text);
    model.pinDraft(programs[0]);
    openBattle(site, { ...plan.conditions, programs }, names);
  }

  return (
    <>
      {isStale && <Notice>{shared.stale}</Notice>}
      <div class="panel stack" aria-busy={isUpdating}>
        <hgroup>
          {plan.name && <p class="tournament-title" translate={false}>{tidyName(plan.name)}</p>}
          <h2 class="contest-headline">
            {running
              ? t.playing
              : (complete ? t.leads : t.leadsSoFar)(words.someNames(leadersOf(report)))}
          </h2>
          <p class="muted">
            {isUpdating
              ? t.updating
              : complete
              ? `${words.rounds(rounds)}.`
              : t.playedOf(rounds, plannedRounds)}
          </p>
        </hgroup>
        {running && <ProgressWithStop job={job} done={rounds / plannedRounds} />}
        {!running && model.hill.value.result?.isUnverified && (
          <Notice tone="warning">{t.unverified}</Notice>
        )}
        {!running && hill.matches.length > 0 && (
          <div class="row">
            <ShowButton hill={hill} />
            <VerifyButton hill={hill} onVerified={(hill) => model.takeVerified(hill)} />
          </div>
        )}
        <HillStandings
          hill={hill}
          report={report}
          syntax={store.syntax}
          own={model.draftName.value}
          ranksBefore={complete && !isStale ? model.ranksBefore.value : undefined}
          isPlaying={running}
          onWatch={([first]) => model.pinDraft(first)}
        />
        {!running && report.unplayed && (
          <Notice>{t.waiting(words.someNames(report.unplayed))}</Notice>
        )}
        {excluded.items.map(([{ name, reason }]) => (
          <p key={name} class="muted">
            {words.excluded(name)} <ProblemText diagnostics={[reason]} wording={contestWording} />
          </p>
        ))}
        {excluded.pager}
        {!running && (
          <div class="row">
            <HillExports table={table} />
          </div>
        )}
      </div>
      {!running && <HillDetails report={report} groupSize={plan.groupSize} onWatch={watch} />}
    </>
  );
}
