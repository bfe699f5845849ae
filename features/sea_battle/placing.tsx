import type { VNode } from "preact";
import { MOST_SHIPS } from "../../engine/mk61/sea_battle/protocol.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { IconButton } from "../../platform/ui/icon.tsx";
import { DICE, TRASH } from "../../platform/ui/icons.ts";
import { NumberField } from "../../platform/ui/number_field.tsx";
import type { BoardGame } from "./board_game.ts";
import { marksOf, SeaBoard } from "./sea_board.tsx";
import { seaBattleStrings } from "./strings.ts";

/** Before a battle: how many ships, and where. */
export function Placing({ boards }: { boards: BoardGame }): VNode {
  const t = useStrings(seaBattleStrings);
  const { fleet } = boards.table.value;
  return (
    <>
      <div class="sea-lead sea-placing">
        <div class="sea-placing-controls">
          <NumberField
            label={t.ships}
            value={fleet.length}
            min={1}
            max={MOST_SHIPS}
            onChange={(ships) => boards.resize(ships)}
          />
          <IconButton shape={DICE} label={t.scatter} onClick={() => boards.scatter()} />
          <IconButton shape={TRASH} label={t.clear} onClick={() => boards.place([])} />
          <button
            type="button"
            class="button primary"
            disabled={fleet.length === 0}
            onClick={() => boards.start()}
          >
            {t.start}
          </button>
        </div>
        <p class="muted">{t.placing}</p>
      </div>
      <div class="sea-boards" data-placing>
        <SeaBoard side="enemy" title={t.enemyBoard} note={t.afloat(fleet.length)} marks={{}} />
        <SeaBoard
          side="own"
          title={t.ownBoard}
          note={t.afloat(fleet.length)}
          marks={marksOf(fleet, "ship")}
          onPick={(square) => boards.toggleShip(square)}
        />
      </div>
    </>
  );
}
