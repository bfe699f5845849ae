// One bot's matches on a hill, with a way to watch any round of them.
import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { roundScenario } from "../../../engine/contest/match/match.ts";
import { TeamRecord } from "../../../engine/contest/match/statistics.ts";
import type { Entrant } from "../../../engine/contest/tournament/plan.ts";
import {
  type Hill,
  type PlayedMatch,
  roundsOf,
  type StandingsRow,
} from "../../../engine/contest/tournament/tournament.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { Dialog } from "../../../platform/ui/dialog.tsx";
import { TeamMark } from "../../../platform/ui/team_mark.tsx";
import { RoundList } from "../match/round_list.tsx";
import { openBattle } from "../pages.ts";
import { percent } from "../report_strings.ts";
import { hillStrings } from "./hill_strings.ts";

const MATCHES_AT_ONCE = 32;
const ROUNDS_SHOWN = 20;

/** Whose battles are listed, and which of its matches is unfolded. */
export interface OpenList {
  name: string;
  match?: number;
}

/** The list from which this page was left for a battle, so that Back returns to it. */
export function takeLeftList(): OpenList | undefined {
  const { battles, ...rest } = history.state ?? {};
  if (battles) history.replaceState(rest, "");
  return battles;
}

interface BotBattlesProps {
  hill: Hill;
  /** Those admitted. */
  entrants: readonly Entrant[];
  standings: readonly StandingsRow[];
  row: StandingsRow;
  startAt?: number;
  onWatch?(programs: string[]): void;
  onClose(): void;
}

export function BotBattles(props: BotBattlesProps): VNode {
  const { hill, entrants, standings, row, startAt, onWatch, onClose } = props;
  const site = useSite();
  const t = useStrings(hillStrings);
  const [unfolded, setUnfolded] = useState(startAt);
  const [shown, setShown] = useState((startAt ?? 0) + MATCHES_AT_ONCE);
  const matches = useMemo(() => matchesOf(row.entrant, hill, standings), [hill, row]);
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    list.current!.children[unfolded ?? -1]?.scrollIntoView({ block: "nearest" });
  }, [unfolded]);

  function watch(match: number, round: number): void {
    const bots = matches[match].group.map((entrant) => entrants[entrant]);
    const programs = bots.map(({ text }) => text);
    history.replaceState({ ...history.state, battles: { name: row.name, match } }, "");
    onWatch?.(programs);
    const scenario = roundScenario({ ...hill.plan.conditions, programs }, round);
    openBattle(site, scenario, bots.map(({ name }) => name));
  }

  return (
    <Dialog title={t.battlesOf(row.name)} onClose={onClose}>
      <p class="muted">{t.record(row.wins, row.draws, row.losses)}</p>
      {matches.length === 0 && <p>{t.noBattles}</p>}
      <ul ref={list} class="hill-matches">
        {matches.slice(0, shown).map((match, index) => (
          <MatchRow
            key={index}
            match={match}
            seat={match.group.indexOf(row.entrant)}
            names={match.group.map((entrant) => entrants[entrant].name)}
            isUnfolded={index === unfolded}
            onToggle={() => setUnfolded(index === unfolded ? undefined : index)}
            onOpen={(round) => watch(index, round)}
          />
        ))}
      </ul>
      {matches.length > shown && (
        <button
          type="button"
          class="button"
          onClick={() => setShown(shown + MATCHES_AT_ONCE)}
        >
          {t.more}
        </button>
      )}
    </Dialog>
  );
}

/** Those against the strongest opponents come first. */
function matchesOf(bot: number, hill: Hill, standings: readonly StandingsRow[]): PlayedMatch[] {
  const ranks = new Map(standings.map(({ entrant, rank }) => [entrant, rank]));
  const weakness = ({ group }: PlayedMatch): number =>
    group.reduce((total, entrant) => total + (ranks.get(entrant) ?? 0), 0);
  return hill.matches.filter(({ group }) => group.includes(bot))
    .sort((a, b) => weakness(a) - weakness(b));
}

interface MatchRowProps {
  match: PlayedMatch;
  /** That of the bot whose list this is. */
  seat: number;
  names: string[];
  isUnfolded: boolean;
  onToggle(): void;
  onOpen(round: number): void;
}

function MatchRow({ match, seat, names, isUnfolded, onToggle, onOpen }: MatchRowProps): VNode {
  const { lang } = useSite();
  const t = useStrings(hillStrings);
  const rounds = roundsOf(match);
  const record = new TeamRecord();
  for (const round of rounds) record.add(round, seat);
  const { wins, draws, losses, share } = record.result();
  const firstRounds = rounds.slice(0, ROUNDS_SHOWN).map(({ winner }, round) => ({ round, winner }));
  return (
    <li>
      <button type="button" aria-expanded={isUnfolded} onClick={onToggle}>
        <span>
          <strong>{t.against(names.toSpliced(seat, 1).join(", "))}</strong>
          <span class="muted">{t.record(wins, draws, losses)}</span>
        </span>
        {percent(share.value, lang)}
      </button>
      {isUnfolded && (
        <div class="stack">
          <p class="row">
            {names.map((name, team) => (
              <span key={team} translate={false}>
                <TeamMark team={team} /> {name}
              </span>
            ))}
          </p>
          <RoundList
            report={{ firstRounds, rounds: rounds.length }}
            names={names}
            onOpen={onOpen}
          />
        </div>
      )}
    </li>
  );
}
