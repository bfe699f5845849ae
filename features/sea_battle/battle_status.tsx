import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Game, SeaBattleMove } from "../../engine/mk61/sea_battle/game.ts";
import { SQUARES } from "../../engine/mk61/sea_battle/protocol.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { Display } from "../mk61/display.tsx";
import type { BoardGame } from "./board_game.ts";
import { KeyTape } from "./key_tape.tsx";
import { seaBattleStrings } from "./strings.ts";

type Strings = typeof seaBattleStrings.en;

/** What has just happened and what to do next, under the display that says so. */
export function BattleStatus({ boards, game }: { boards: BoardGame; game: Game }): VNode {
  const t = useStrings(seaBattleStrings);
  const { display, status } = boards.calculator.view.value;
  const { ending } = game;
  const isWaiting = game.forced !== null || boards.table.value.battle?.aim !== null;
  const turn = game.moves.slice(Math.max(0, game.moves.findLastIndex(isPlayersShot)));
  const hasHit = turn.at(-1)?.shots.at(-1)?.by === "player";
  const prompt = isWaiting ? t.thinking : hasHit ? t.again : t.yourTurn;
  const tone = ending === "calculator-wins" ? "danger" : ending === "broken" ? "warning" : "good";
  // On a small screen the board has pushed this out of sight.
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => void (ending && root.current!.scrollIntoView({ block: "nearest" })), [ending]);
  return (
    <div ref={root} class="sea-lead sea-status" data-tone={ending ? tone : undefined}>
      <div class="sea-readout">
        <Display text={display} busy={status === "running"} />
        <KeyTape keys={boards.typed.value} />
      </div>
      <p role="status" aria-busy={!ending && isWaiting}>
        <strong>{ending ? t.endings[ending] : prompt}</strong>
        <span>{ending ? t.reasons[ending] : describeShots(t, turn)}</span>
      </p>
    </div>
  );
}

function isPlayersShot(move: SeaBattleMove): boolean {
  return move.entry.kind === "fire";
}

export function describeShots(t: Strings, moves: SeaBattleMove[]): string {
  const shots = moves.flatMap((move) => move.shots);
  const own = shots.find((shot) => shot.by === "player");
  const its = shots.filter((shot) => shot.by === "calculator");
  const sunk = its.filter((shot) => shot.hit).map((shot) => shot.square);
  const miss = its.find((shot) => !shot.hit)?.square;
  return [
    own && (own.hit ? t.youHit : t.youMissed)(own.square),
    sunk.length > 0 && t.itHit(sunk),
    miss !== undefined && (miss < SQUARES ? t.itMissed : t.answers.shot)(miss),
  ].filter(Boolean).join(" ");
}
