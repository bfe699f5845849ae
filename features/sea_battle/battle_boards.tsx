import type { VNode } from "preact";
import { type Game, type Shot, shotsBy } from "../../engine/mk61/sea_battle/game.ts";
import { useStrings } from "../../platform/site_context.tsx";
import type { BoardGame } from "./board_game.ts";
import { type Marks, marksOf, SeaBoard } from "./sea_board.tsx";
import { seaBattleStrings } from "./strings.ts";
import { useMaps } from "./use_maps.ts";

export function BattleBoards({ boards, game }: { boards: BoardGame; game: Game }): VNode {
  const t = useStrings(seaBattleStrings);
  const { fleet, battle } = boards.table.value;
  const aim = battle?.aim ?? null;
  const [fired, suffered] = [shotsBy(game, "player"), shotsBy(game, "calculator")];
  const { registers } = boards.calculator.view.value;
  const hidden = useMaps(game.ending ? battle?.program : undefined, registers)?.afloat ?? [];
  const enemyMarks = {
    ...marksOf(hidden, "found"),
    ...marksOf(aim === null ? [] : [aim], "aim"),
    ...shotMarks(fired),
  };
  return (
    <div class="sea-boards">
      <SeaBoard
        side="enemy"
        title={t.enemyBoard}
        note={t.afloat(game.calculatorLeft)}
        marks={enemyMarks}
        latest={fired.at(-1)?.square}
        onPick={(square) => boards.fire(square)}
        canPick={(square) => !game.ending && !game.forced && aim === null && !enemyMarks[square]}
      />
      <SeaBoard
        side="own"
        title={t.ownBoard}
        note={t.afloat(game.playerLeft)}
        marks={{ ...marksOf(fleet, "ship"), ...shotMarks(suffered) }}
        latest={suffered.at(-1)?.square}
      />
    </div>
  );
}

function shotMarks(shots: Shot[]): Marks {
  return Object.fromEntries(shots.map(({ square, hit }) => [square, hit ? "hit" : "miss"]));
}
