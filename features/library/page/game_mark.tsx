import type { VNode } from "preact";
import type { GameId } from "../../../engine/descriptors.ts";
import { useGame } from "../../../platform/game_views.ts";
import { Icon } from "../../../platform/ui/icon.tsx";

export function GameMark({ game }: { game: GameId }): VNode {
  const { shape, team } = useGame(game).icon;
  return (
    <span class="game-mark" data-team={team}>
      <Icon shape={shape} />
    </span>
  );
}
