import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { useStrings } from "../../platform/site_context.tsx";
import { Segmented } from "../../platform/ui/segmented.tsx";
import { BoardGame } from "./board_game.ts";
import { BoardMode } from "./board_mode.tsx";
import { ClassicGame } from "./classic_game.ts";
import { ClassicMode } from "./classic_mode.tsx";
import { mode, MODES, openSettings } from "./settings.ts";
import { seaBattleStrings } from "./strings.ts";

export function SeaBattlePage(): VNode {
  const t = useStrings(seaBattleStrings);
  const [boards, classic] = useMemo(() => [new BoardGame(), new ClassicGame()] as const, []);
  useEffect(() => {
    const settings = openSettings();
    settings.then(() => boards.open());
    classic.open(settings);
  }, []);

  const isClassic = mode.value === "classic";
  const game = boards.game.value;
  return (
    <div class="sea-page" data-mode={mode.value}>
      <div class="sea-bar">
        <h1>{t.title}</h1>
        <Segmented
          label={t.mode}
          hideLabel
          options={MODES.map((value) => ({ value, label: t.modes[value] }))}
          value={mode.value}
          onChange={(value) => mode.value = value}
        />
        <button
          type="button"
          class={!isClassic && game?.ending ? "button primary" : "button"}
          disabled={!isClassic && !game}
          onClick={() => isClassic ? classic.startOver() : boards.leave()}
        >
          {t.newGame}
        </button>
      </div>
      {isClassic ? <ClassicMode classic={classic} /> : <BoardMode boards={boards} />}
    </div>
  );
}
