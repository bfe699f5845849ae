import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { sharesOf } from "../../engine/contest/rounds/batch.ts";
import { Arena } from "../../platform/arena/arena.ts";
import { Board } from "../../platform/arena/board.tsx";
import type { ViewerBoard } from "../../platform/arena/board_view.ts";
import { verdict } from "../../platform/arena/strings.ts";
import { useSite } from "../../platform/site_context.tsx";
import { TeamMark } from "../../platform/ui/team_mark.tsx";
import { type Pace, speedAt } from "./pace.ts";

export interface Side {
  name: string;
  author?: string;
  /** Its place among the scenario's programs. */
  seat: number;
}

interface ViewerProps {
  arena: Arena;
  board: ViewerBoard;
  /** In the order in which they are listed, and get the teams' colours. */
  sides: readonly Side[];
  /** Goes under the result, once the battle is over. */
  children?: ComponentChildren;
}

/** The board alone, with big names. Nothing in it tells how the battle will end, or when. */
export function Viewer({ arena, board, sides, children }: ViewerProps): VNode {
  const { lang } = useSite();
  const frame = arena.frame.value;
  const bySeat = sides.toSorted((a, b) => a.seat - b.seat);
  const picture = useMemo(
    () => frame && board.recolour(frame.picture, bySeat.map((side) => sides.indexOf(side))),
    [frame],
  );
  const sizes = sides.map(({ seat }) => frame?.standing.sizes[seat]);
  const shares = sharesOf(sizes.map((size) => size ?? 0));
  return (
    <div class="viewer" data-sides={sides.length}>
      <div class="viewer-board">
        <Board
          view={board}
          picture={picture}
          glide={frame?.glide}
          names={sides.map(({ name }) => name)}
          summary={sides.map(({ name }, team) => `${name}: ${sizes[team] ?? 0}.`).join(" ")}
        />
      </div>
      <div class="viewer-panel">
        <ul class="viewer-sides">
          {sides.map(({ name, author }, team) => (
            <li key={team} data-team={team}>
              <TeamMark team={team} />
              <BotName name={name} author={author} />
              <b>{sizes[team]}</b>
              <svg class="viewer-share" aria-hidden="true">
                <rect width={`${100 * shares[team]}%`} height="100%" />
              </svg>
            </li>
          ))}
        </ul>
        <div class="viewer-result" role="status">
          {frame?.ending && (
            <>
              <strong>{verdict(frame.standing, bySeat.map(({ name }) => name), lang)}</strong>
              {children}
            </>
          )}
        </div>
      </div>
    </div>
  );
}

export function BotName({ name, author }: Omit<Side, "seat">): VNode {
  return (
    <span class="viewer-name" translate={false}>
      <bdi>{name}</bdi> {author && <small>{author}</small>}
    </span>
  );
}

/** An arena that lasts as long as the component, and plays at a pace once it has one. */
export function usePacedArena(pace: Pace | undefined): Arena {
  const [arena] = useState(() => new Arena());
  useEffect(() => () => arena.close(), []);
  useEffect(() =>
    pace && arena.frame.subscribe((frame) => {
      if (frame) arena.speed.value = speedAt(pace, frame.moment.tick);
    }), [pace]);
  return arena;
}
