import type { VNode } from "preact";
import type { GameId } from "../../../engine/game_id.ts";
import { Icon } from "../../ui/icon.tsx";

const SHAPES: Record<GameId, string> = {
  autowar: "M5 8h14v11H5zM12 8V4.5M9.3 12v1M14.7 12v1M10 16h4M2.5 12v3M21.5 12v3",
  snakes:
    "M4 19h11a3.2 3.2 0 0 0 0-6.4H9a3.2 3.2 0 0 1 0-6.4h7M20.5 6.2a2.2 2.2 0 1 1-4.4 0 2.2 2.2 0 0 1 4.4 0",
  mk61: "M6 3h12v18H6zM9 7h6M9 12h.1M12 12h.1M15 12h.1M9 15h.1M12 15h.1M15 15h.1M9 18h.1M12 18h3",
};

export function GameMark({ game }: { game: GameId }): VNode {
  return (
    <span class="game-mark" data-game={game}>
      <Icon shape={SHAPES[game]} />
    </span>
  );
}
