import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { useStrings } from "../../platform/site_context.tsx";
import { Segmented } from "../../platform/ui/segmented.tsx";
import { toast } from "../../platform/ui/toast.ts";
import { BattleBoards } from "./battle_boards.tsx";
import { BattleStatus } from "./battle_status.tsx";
import { BoardGame } from "./board_game.ts";
import { ClassicGame } from "./classic_game.ts";
import { ClassicAdvice, ScratchBoards } from "./classic_table.tsx";
import { MoveLog } from "./move_log.tsx";
import { Placing } from "./placing.tsx";
import { mode, MODES, nextProgram, openSettings } from "./settings.ts";
import { seaBattleStrings } from "./strings.ts";
import { TableFrame } from "./table_frame.tsx";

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
  const offerUndo = (run: () => void): void =>
    void toast(t.left, { action: { label: t.undo, run } });

  function newGame(): void {
    const [table, sheet] = [boards.table.peek(), classic.sheet.peek()];
    if (isClassic) {
      classic.startOver();
      offerUndo(() => classic.resume(sheet));
    } else {
      boards.leave();
      if (!game?.ending) offerUndo(() => boards.resume(table));
    }
  }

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
          onClick={newGame}
        >
          {t.newGame}
        </button>
      </div>
      {isClassic ? <ClassicTable classic={classic} /> : <BoardTable boards={boards} />}
    </div>
  );
}

function BoardTable({ boards }: { boards: BoardGame }): VNode {
  const game = boards.game.value;
  return (
    <TableFrame
      calculator={boards.calculator}
      program={boards.table.value.battle?.program}
      log={<MoveLog moves={game?.moves ?? []} />}
    >
      {game
        ? (
          <>
            <BattleStatus boards={boards} game={game} />
            <BattleBoards boards={boards} game={game} />
          </>
        )
        : <Placing boards={boards} />}
    </TableFrame>
  );
}

function ClassicTable({ classic }: { classic: ClassicGame }): VNode {
  const { program, stop, calculator } = classic.sheet.value;
  const next = nextProgram().id;
  // Until the first С/П there is no game to spoil, so a change of program takes effect at once.
  useEffect(() => {
    if (calculator && !stop && next !== program) classic.reload();
  }, [next, program, calculator === null]);
  return (
    <TableFrame calculator={classic.calculator} program={program}>
      <ClassicAdvice classic={classic} />
      <ScratchBoards classic={classic} />
    </TableFrame>
  );
}
