import type { VNode } from "preact";
import type { TournamentReport } from "../../../engine/contest/tournament/tournament.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { contestStrings, decimal, interval, percent } from "../report_strings.ts";
import { ShareBar } from "../share_bar.tsx";
import { tournamentStrings } from "./strings.ts";

interface StandingsProps {
  report: TournamentReport;
  groupSize: number;
  /** The name of the row to pick out. */
  own: string | undefined;
}

export function Standings({ report, groupSize, own }: StandingsProps): VNode {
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
                <span class="tournament-name" title={name}>{name}</span>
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
