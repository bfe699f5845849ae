// The figures behind a hill's table, folded away until they are asked for.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { TournamentReport } from "../../../engine/contest/tournament/tournament.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { contestStrings, cycleWords, decimal, interval, percent } from "../report_strings.ts";
import { ShareBar } from "../share_bar.tsx";
import { HeadToHead } from "./head_to_head.tsx";
import { hillStrings } from "./hill_strings.ts";
import { usePage } from "./pager.tsx";
import { tournamentStrings } from "./strings.ts";

interface HillDetailsProps {
  report: TournamentReport;
  groupSize: number;
  onWatch(names: string[]): void;
}

export function HillDetails({ report, groupSize, onWatch }: HillDetailsProps): VNode {
  const t = useStrings(tournamentStrings);
  const [isOpen, setOpen] = useState(false);
  return (
    <details
      class="panel tournament-details"
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>{t.details}</summary>
      {isOpen && (
        <div class="stack">
          <p class="muted">{t.ratingNote}</p>
          <Ratings report={report} groupSize={groupSize} />
          <HeadToHead key={report.standings.length} report={report} onWatch={onWatch} />
          <Cycles report={report} />
        </div>
      )}
    </details>
  );
}

function Ratings({ report, groupSize }: Pick<HillDetailsProps, "report" | "groupSize">): VNode {
  const { lang } = useSite();
  const t = useStrings(contestStrings);
  const { place, places } = useStrings(hillStrings);
  const { items, pager } = usePage(report.standings, places);
  return (
    <>
      {pager}
      <table class="tournament-standings" aria-label={t.rating}>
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
          {items.map(([{ entrant, rank, name, rating, share, wins, draws, losses }]) => (
            <tr key={entrant}>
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
    </>
  );
}

function Cycles({ report: { cycles, standings } }: { report: TournamentReport }): VNode {
  const { lang } = useSite();
  const { noCycles } = useStrings(tournamentStrings);
  return (
    <div class="stack">
      <h3>{contestStrings[lang].cycles}</h3>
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
