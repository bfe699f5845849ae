import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { twinNumbers } from "../../../engine/contest/entrant.ts";
import type { Syntax } from "../../../engine/contest/game.ts";
import { admit, type Entrant } from "../../../engine/contest/tournament/plan.ts";
import {
  type Hill,
  reportOf,
  type TournamentReport,
} from "../../../engine/contest/tournament/tournament.ts";
import { useGame } from "../../../platform/game_views.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { tidyAuthor } from "../../links/author.tsx";
import { contestStrings, percent } from "../report_strings.ts";
import { BotBattles, type OpenList, takeLeftList } from "./bot_battles.tsx";
import { hillStrings } from "./hill_strings.ts";
import { usePage } from "./pager.tsx";

interface HillStandingsProps {
  hill: Hill;
  /** The hill's table, if the caller has it already. */
  report?: TournamentReport;
  /** In place of the game's own, if the caller has one that remembers what it parsed. */
  syntax?: Syntax<unknown>;
  /** The name of the row to pick out. */
  own?: string;
  /** Earlier ranks by name, with null for a newcomer. */
  ranksBefore?: ReadonlyMap<string, number | null>;
  /** While its matches are being played, names open nothing. */
  isPlaying?: boolean;
  /** Called with a battle's programs just before the page is left for it. */
  onWatch?(programs: string[]): void;
}

/** A hill's table. A tap on a name lists that bot's battles. The game must be in `Games`. */
export function HillStandings(props: HillStandingsProps): VNode {
  const { hill, own, ranksBefore, isPlaying, onWatch } = props;
  const { lang } = useSite();
  const t = useStrings(hillStrings);
  const { bot, someNames } = useStrings(contestStrings);
  const game = useGame(hill.plan.conditions.game);
  const { syntax = game.syntax } = props;
  const { standings } = useMemo(() => props.report ?? reportOf(hill, syntax), [hill, props.report]);
  const [entrants, twins] = useMemo(() => {
    const { admitted } = admit(hill.plan, syntax);
    return [admitted, twinNumbers(admitted.map(({ text }) => text), syntax)];
  }, [hill.plan]);
  const [open, setOpen] = useState<OpenList>();
  useEffect(() => setOpen(takeLeftList()), []);
  const openRow = standings.find(({ name }) => name === open?.name);
  const { items, pager } = usePage(standings, t.places);
  const onPage = new Set(items.map(([row]) => row));
  const rows = standings.filter((row) => onPage.has(row) || row.name === own);

  const twinsOf = (entrant: number): Entrant[] =>
    entrants.filter((_, other) => other !== entrant && twins[other] === twins[entrant]);

  return (
    <>
      {pager}
      <table class="hill-standings" aria-label={t.standings}>
        <thead>
          <tr>
            <th scope="col">
              <span class="visually-hidden">{t.place}</span>
            </th>
            <th scope="col">{bot}</th>
            <th scope="col">{t.points}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ entrant, rank, name, share }) => (
            <tr key={entrant} aria-current={name === own || undefined}>
              <td>{rank}</td>
              <th scope="row">
                <button
                  type="button"
                  aria-haspopup="dialog"
                  disabled={isPlaying}
                  onClick={() =>
                    setOpen({ name })}
                >
                  <span class="hill-bot">
                    <span class="hill-name" translate={false} title={name}>{name}</span>
                    <RankChange rank={rank} before={ranksBefore?.get(name)} />
                  </span>
                  {entrants[entrant]?.author && (
                    <span class="hill-author" translate={false}>
                      {tidyAuthor(entrants[entrant].author)}
                    </span>
                  )}
                  {twins[entrant] && (
                    <span class="hill-twin">
                      {t.twinOf(someNames(twinsOf(entrant).map(({ name }) => name)))}
                    </span>
                  )}
                </button>
              </th>
              <td>
                <div class="hill-share">
                  <svg aria-hidden="true">
                    <rect class="share-bar-track" width="100%" height="100%" rx="4" />
                    <rect
                      class="share-bar-fill"
                      width={`${(100 * share.value).toFixed(1)}%`}
                      height="100%"
                      rx="4"
                    />
                  </svg>
                  {percent(share.value, lang)}
                </div>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {!isPlaying && <p class="muted">{t.tapName}</p>}
      {open && openRow && (
        <BotBattles
          hill={hill}
          entrants={entrants}
          standings={standings}
          row={openRow}
          startAt={open.match}
          onWatch={onWatch}
          onClose={() => setOpen(undefined)}
        />
      )}
    </>
  );
}

function RankChange({ rank, before }: { rank: number; before?: number | null }): VNode | null {
  const t = useStrings(hillStrings);
  if (before === undefined || before === rank) return null;
  if (before === null) return <span class="badge">{t.isNew}</span>;
  const [rose, places] = [rank < before, Math.abs(before - rank)];
  const words = (rose ? t.rose : t.fell)(places);
  return (
    <span class="badge" data-tone={rose ? "good" : "danger"} role="img" aria-label={words}>
      {rose ? "↑" : "↓"}
      {places}
    </span>
  );
}
