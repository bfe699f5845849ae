import type { ComponentChildren, VNode } from "preact";
import type { MatchReport } from "../../../engine/contest/match/match.ts";
import type { Language } from "../../../platform/language.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { SEARCH } from "../../../platform/ui/icons.ts";
import { TeamMark } from "../../../platform/ui/team_mark.tsx";
import { announce } from "../../../platform/ui/toast.ts";
import type { ContestRun } from "../contest_run.ts";
import { contestStrings, decimal, interval, percent, verdictWords } from "../report_strings.ts";
import { ShareBar } from "../share_bar.tsx";
import { contestPageStrings } from "../strings.ts";
import { StalemateNotice } from "./margins.tsx";
import type { NamedMatch } from "./match_model.ts";
import { matchStrings } from "./strings.ts";

export async function playAndAnnounce(
  run: ContestRun<NamedMatch, MatchReport>,
  plan: NamedMatch,
  lang: Language,
): Promise<void> {
  const report = await run.start(plan);
  if (report) announce(verdictWords(report.verdict, plan.names, lang));
}

interface MatchResultProps {
  plan: NamedMatch;
  report: MatchReport;
  running: boolean;
  onOpenRound(round: number): void;
  /** Stands below the verdict. */
  children?: ComponentChildren;
}

export function MatchResult(
  { plan, report, running, onOpenRound, children }: MatchResultProps,
): VNode {
  const { lang } = useSite();
  const t = useStrings(contestStrings);
  const { playing } = useStrings(matchStrings);
  const stopped = plan.untilSure
    ? t.stoppedUnsure(report.rounds)
    : t.stopped(report.rounds, plan.rounds);
  return (
    <>
      <h2 class="contest-headline">
        {running ? playing : verdictWords(report.verdict, plan.names, lang)}
      </h2>
      <p class="muted">
        {running || report.complete ? `${t.rounds(report.rounds)}.` : stopped} {t.intervals}
      </p>
      {children}
      {!running && (
        <StalemateNotice
          margins={report.margins}
          rounds={report.rounds}
          onOpenRound={onOpenRound}
        />
      )}
      <ul class="match-teams">
        {report.teams.map((_, team) => (
          <TeamLine
            key={team}
            team={team}
            name={plan.names[team]}
            report={report}
            onOpenRound={onOpenRound}
          />
        ))}
      </ul>
    </>
  );
}

interface TeamLineProps extends Pick<MatchResultProps, "report" | "onOpenRound"> {
  team: number;
  name: string;
}

function TeamLine({ team, name, report, onOpenRound }: TeamLineProps): VNode {
  const { lang } = useSite();
  const t = useStrings(contestStrings);
  const shared = useStrings(contestPageStrings);
  const { wins, winRate, draws, drawRate, score, share, worstLoss } = report.teams[team];
  const figures = [[t.wins, wins, winRate], [t.draws, draws, drawRate], [
    t.score,
    score,
    share,
  ]] as const;
  return (
    <li>
      <div class="match-team-head">
        <TeamMark team={team} />
        <strong translate={false}>{name}</strong>
        <span class="match-share">
          <span class="visually-hidden">{t.share}</span> {percent(share.value, lang)}
        </span>
      </div>
      <ShareBar share={share} even={1 / report.teams.length} team={team} />
      <dl class="match-figures">
        {figures.map(([label, figure, estimate]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <strong>{decimal(figure, lang)}</strong> <span>{interval(estimate, lang)}</span>
            </dd>
          </div>
        ))}
      </dl>
      {worstLoss && (
        <button
          type="button"
          class="button"
          aria-label={`${shared.worstLoss}: ${name}`}
          onClick={() => onOpenRound(worstLoss.round)}
        >
          <Icon shape={SEARCH} />
          {shared.worstLoss}
        </button>
      )}
    </li>
  );
}
