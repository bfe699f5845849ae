import type { VNode } from "preact";
import {
  printTournamentCsv,
  printTournamentFile,
} from "../../../engine/contest/tournament/files.ts";
import type { TournamentPlan } from "../../../engine/contest/tournament/plan.ts";
import type { TournamentReport } from "../../../engine/contest/tournament/tournament.ts";
import { downloadText } from "../../../platform/download.ts";
import type { BuiltIn } from "../../../platform/game_views.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { DOWNLOAD, TROPHY } from "../../../platform/ui/icons.ts";
import { Notice } from "../../../platform/ui/notice.tsx";
import { ProblemText } from "../../links/problem_text.tsx";
import { EmptyState } from "../contest_layout.tsx";
import { isSameContest, type Played } from "../contest_run.ts";
import { contestWording } from "../diagnostics.ts";
import { openBattle } from "../pages.ts";
import { contestStrings, cycleWords, decimal, interval, percent } from "../report_strings.ts";
import { ProgressWithStop } from "../run_controls.tsx";
import { ShareBar } from "../share_bar.tsx";
import { contestPageStrings } from "../strings.ts";
import { HeadToHead } from "./head_to_head.tsx";
import { tournamentStrings } from "./strings.ts";
import type { TournamentModel } from "./tournament_model.ts";

export function leadersOf({ standings }: TournamentReport): string {
  return standings.filter(({ rank }) => rank === 1).map(({ name }) => name).join(", ");
}

export function TournamentResults({ model }: { model: TournamentModel }): VNode {
  const { store, run, plan: planned, draftName } = model;
  const site = useSite();
  const t = useStrings(tournamentStrings);
  const words = useStrings(contestStrings);
  const shared = useStrings(contestPageStrings);
  const running = run.running.value;
  const played = run.shown.value;
  if (!played?.report.rounds) {
    return running
      ? (
        <div class="panel">
          <ProgressWithStop job={run} />
        </div>
      )
      : <EmptyState shape={TROPHY} title={t.question} text={t.intro} />;
  }
  const { plan, report } = played;
  const { rounds, plannedRounds, complete } = report;
  const isStale = store.ready.value && !isSamePlan(plan, planned.value, store.builtIns);

  function watch(names: string[]): void {
    const programs = names.map((name) => plan.entrants.find((bot) => bot.name === name)!.text);
    model.pinDraft(programs[0]);
    openBattle(site, { ...plan.conditions, programs }, names);
  }

  return (
    <>
      {isStale && <Notice>{shared.stale}</Notice>}
      <div class="panel stack">
        <h2 class="contest-headline">{running ? t.playing : t.leads(leadersOf(report))}</h2>
        <p class="muted">
          {running || complete ? `${words.rounds(rounds)}.` : words.stopped(rounds, plannedRounds)}
          {" "}
          {t.ratingNote}
        </p>
        {running && <ProgressWithStop job={run} done={rounds / plannedRounds} />}
        <Standings report={report} groupSize={plan.groupSize} own={draftName.value} />
        {report.excluded.map(({ name, reason }) => (
          <p key={name} class="muted">
            {words.excluded(name)} <ProblemText diagnostics={[reason]} wording={contestWording} />
          </p>
        ))}
        {!running && <Exports {...played} />}
      </div>
      {!running && <HeadToHead report={report} onWatch={watch} />}
      {!running && <Cycles report={report} />}
    </>
  );
}

function isSamePlan(a: TournamentPlan, b: TournamentPlan, builtIns: readonly BuiltIn[]): boolean {
  const [first, second] = [a, b].map(({ conditions, entrants }) => ({
    ...conditions,
    programs: entrants.map(({ text }) => text),
  }));
  return a.groupSize === b.groupSize && a.rounds === b.rounds && a.cap === b.cap &&
    isSameContest(first, second, builtIns);
}

interface StandingsProps {
  report: TournamentReport;
  groupSize: number;
  /** The name of the row to pick out. */
  own: string | undefined;
}

function Standings({ report, groupSize, own }: StandingsProps): VNode {
  const { lang } = useSite();
  const t = useStrings(contestStrings);
  const { standings, place } = useStrings(tournamentStrings);
  return (
    <div class="scroll-x" tabIndex={0} role="region" aria-label={standings}>
      <table class="tournament-standings">
        <thead>
          <tr>
            <th scope="col">
              <span class="visually-hidden">{place}</span>
            </th>
            {[t.bot, t.rating, t.share, t.wins, t.draws, t.losses].map((title) => (
              <th key={title} scope="col">{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {report.standings.map(({ entrant, rank, name, rating, share, wins, draws, losses }) => (
            <tr key={entrant} aria-current={name === own || undefined}>
              <td>{rank}</td>
              <th scope="row">
                <span class="tournament-name" translate={false} title={name}>{name}</span>
              </th>
              <td>{rating}</td>
              <td title={interval(share, lang)}>
                <div class="tournament-share">
                  {percent(share.value, lang)}
                  <ShareBar share={share} even={1 / groupSize} />
                </div>
              </td>
              {[wins, draws, losses].map((count, column) => (
                <td key={column}>{decimal(count, lang)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Cycles({ report: { cycles, standings } }: { report: TournamentReport }): VNode {
  const { lang } = useSite();
  const { noCycles } = useStrings(tournamentStrings);
  return (
    <div class="panel stack">
      <h2>{contestStrings[lang].cycles}</h2>
      {cycles.length === 0 ? <p class="muted">{noCycles}</p> : (
        <ul class="tournament-cycles">
          {cycles.map((cycle) => (
            <li key={cycle.bots.join()}>{cycleWords(cycle, standings, lang)}</li>
          ))}
        </ul>
      )}
    </div>
  );
}

function Exports({ plan, report }: Played<TournamentPlan, TournamentReport>): VNode {
  const t = useStrings(tournamentStrings);
  const stem = `${plan.conditions.game}-tournament`;
  return (
    <div class="row">
      <button
        type="button"
        class="button"
        onClick={() => downloadText(`${stem}.json`, printTournamentFile(plan, report))}
      >
        <Icon shape={DOWNLOAD} />
        {t.exportJson}
      </button>
      <button
        type="button"
        class="button"
        onClick={() => downloadText(`${stem}.csv`, printTournamentCsv(report))}
      >
        <Icon shape={DOWNLOAD} />
        {t.exportCsv}
      </button>
    </div>
  );
}
