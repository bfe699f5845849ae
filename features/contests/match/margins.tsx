// A match's margins on a page: the match's own, and the workshop's score.
import type { VNode } from "preact";
import type { Margins } from "../../../engine/contest/match/margins.ts";
import type { BattleGameId } from "../../../engine/descriptors.ts";
import { useGame } from "../../../platform/game_views.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { Notice } from "../../../platform/ui/notice.tsx";
import { TeamMark } from "../../../platform/ui/team_mark.tsx";
import { decimal } from "../report_strings.ts";
import { growthRows, marginRows, marginStrings, usualStalemate } from "./margin_strings.ts";

interface StalemateNoticeProps {
  margins: Margins | undefined;
  rounds: number;
  onOpenRound(round: number): void;
}

/** Shown only if most rounds had no winner. */
export function StalemateNotice(
  { margins, rounds, onOpenRound }: StalemateNoticeProps,
): VNode | null {
  const t = useStrings(marginStrings);
  const round = usualStalemate(margins, rounds);
  return round === null ? null : (
    <Notice>
      <p>{t.stalemates(margins!.stalemates, rounds)}</p>
      <button type="button" class="button margins-stalemate" onClick={() => onOpenRound(round)}>
        {t.watchStalemate}
      </button>
    </Notice>
  );
}

interface MarginsViewProps {
  game: BattleGameId;
  margins: Margins;
  rounds: number;
  names: readonly string[];
}

export function MarginsView({ game, margins, rounds, names }: MarginsViewProps): VNode {
  const { lang } = useSite();
  const t = useStrings(marginStrings);
  const words = useGame(game).words[lang].margins;
  return (
    <section class="margins stack">
      <h2>{t.title}</h2>
      <FigureTable names={names} rows={marginRows(margins, words, lang)} />
      <figure>
        <figcaption class="muted">{words.growth}</figcaption>
        <GrowthCurves margins={margins} />
        <div class="visually-hidden">
          <FigureTable names={names} rows={growthRows(margins, lang)} />
        </div>
      </figure>
      {rounds > margins.measuredRounds && (
        <p class="muted">{t.measured(words.size, margins.measuredRounds)}</p>
      )}
    </section>
  );
}

function FigureTable({ names, rows }: { names: readonly string[]; rows: string[][] }): VNode {
  return (
    <table>
      <thead>
        <tr>
          <td />
          {names.map((name, team) => (
            <th key={team} scope="col" title={name}>
              <TeamMark team={team} />
              <span>{name}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([label, ...cells]) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {cells.map((cell, team) => <td key={team}>{cell}</td>)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function GrowthCurves({ margins: { growthTicks, teams } }: { margins: Margins }): VNode {
  const { lang } = useSite();
  const t = useStrings(marginStrings);
  const last = Math.max(1, growthTicks.at(-1)!);
  const most = Math.ceil(Math.max(1, ...teams.flatMap(({ growth }) => growth)));
  const line = (growth: number[]): string =>
    growth.map((size, at) => `${growthTicks[at]},${(most - size).toFixed(2)}`).join(" ");
  return (
    <div class="margins-curves" aria-hidden="true">
      <span>{decimal(most, lang)}</span>
      <svg class="chart" viewBox={`0 0 ${last} ${most}`} preserveAspectRatio="none">
        {teams.map(({ growth }, team) => (
          <polyline key={team} data-team={team} points={line(growth)} />
        ))}
      </svg>
      <span>0</span>
      <span>{t.tick} {decimal(growthTicks.at(-1)!, lang)}</span>
    </div>
  );
}
