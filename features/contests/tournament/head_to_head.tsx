import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Matrix } from "../../../engine/contest/tournament/head_to_head.ts";
import type { TournamentReport } from "../../../engine/contest/tournament/tournament.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { contestStrings } from "../report_strings.ts";
import { PAGE_SIZE, usePage } from "./pager.tsx";
import { tournamentStrings } from "./strings.ts";

/** Shades on either side of an even score. */
const SHADES = 3;

/** Rows and columns at a time, of a table that is too large to show whole. */
const BLOCK_SIZE = 16;

type Pair = [row: number, column: number];

interface HeadToHeadProps {
  report: TournamentReport;
  onWatch(names: string[]): void;
}

export function HeadToHead({ report, onWatch }: HeadToHeadProps): VNode {
  const t = useStrings(contestStrings);
  const { matrixKey, rowsShown, columnsShown } = useStrings(tournamentStrings);
  const [pair, setPair] = useState<Pair>([0, 1]);
  const { standings, matrix } = report;
  const size = standings.length > PAGE_SIZE ? BLOCK_SIZE : PAGE_SIZE;
  const rows = usePage(standings, rowsShown, size);
  const columns = usePage(standings, columnsShown, size);
  return (
    <div class="stack">
      <h3>{t.headToHead}</h3>
      <p class="muted">{t.matrixNote} {matrixKey}</p>
      {rows.pager}
      {columns.pager}
      <div class="scroll-x" tabIndex={0} role="region" aria-label={t.headToHead}>
        <table class="tournament-matrix">
          <thead>
            <tr>
              <th scope="col">{t.bot}</th>
              {columns.items.map(([{ name }, column]) => (
                <th key={name} scope="col" title={name}>
                  {column + 1}
                  <span class="visually-hidden">{`. ${name}`}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.items.map(([{ name }, row]) => (
              <tr key={name}>
                <th scope="row">
                  <span class="tournament-name" translate={false} title={name}>
                    {row + 1}. {name}
                  </span>
                </th>
                {columns.items.map(([, column]) => (
                  <Cell
                    key={column}
                    matrix={matrix}
                    pair={[row, column]}
                    isChosen={pair[0] === row && pair[1] === column}
                    onChoose={setPair}
                  />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <DuelChooser report={report} onWatch={onWatch} pair={pair} onChange={setPair} />
    </div>
  );
}

interface CellProps {
  matrix: Matrix;
  pair: Pair;
  isChosen: boolean;
  onChoose(pair: Pair): void;
}

/** A tap is a shortcut to the two lists below the table, which serve the keyboard. */
function Cell({ matrix, pair, isChosen, onChoose }: CellProps): VNode {
  const [row, column] = pair;
  const pairResult = matrix[row][column];
  if (!pairResult) return <td />;
  return (
    <td
      data-shade={Math.round((2 * pairResult.share - 1) * SHADES)}
      data-sure={pairResult.sure || matrix[column][row]!.sure}
      data-chosen={isChosen}
      onClick={() => onChoose(pair)}
    >
      {Math.round(100 * pairResult.share)}
    </td>
  );
}

interface DuelChooserProps extends HeadToHeadProps {
  pair: Pair;
  onChange(pair: Pair): void;
}

function DuelChooser({ report: { standings }, pair, onChange, onWatch }: DuelChooserProps): VNode {
  const t = useStrings(tournamentStrings);

  function watch(): void {
    // In the order of entry, it is the very round that the tournament played first.
    const bots = pair.map((place) => standings[place]).sort((a, b) => a.entrant - b.entrant);
    onWatch(bots.map(({ name }) => name));
  }

  return (
    <div class="tournament-duel">
      {pair.map((place, side) => (
        <label key={side} class="field">
          <span>{t.sides[side]}</span>
          <select
            value={place}
            onChange={({ currentTarget }) =>
              onChange(pair.with(side, currentTarget.selectedIndex) as Pair)}
          >
            {standings.map(({ name }, index) => <option key={name} value={index}>{name}</option>)}
          </select>
        </label>
      ))}
      <button type="button" class="button" onClick={watch}>{t.watch}</button>
    </div>
  );
}
