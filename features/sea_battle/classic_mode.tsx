import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { publishedMaps } from "../../engine/mk61/sea_battle/maps.ts";
import {
  BAD_SHOT_CELL,
  isPublished,
  WAITING_CELLS,
} from "../../engine/mk61/sea_battle/programs.ts";
import { readAnswer, SQUARES } from "../../engine/mk61/sea_battle/protocol.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { Notice } from "../../platform/ui/notice.tsx";
import { WayBack } from "../../platform/ui/way_back.tsx";
import { holdsProgram } from "../mk61/calculator_state.ts";
import { ClassicGame, type ClassicState } from "./classic_game.ts";
import { ModeLayout } from "./mode_layout.tsx";
import { SeaBoard } from "./sea_board.tsx";
import { nextProgram, OWN_PROGRAM } from "./settings.ts";
import { seaBattleStrings } from "./strings.ts";

/** The reader presses the keys, and keeps notes on two boards. */
export function ClassicMode({ classic }: { classic: ClassicGame }): VNode {
  const t = useStrings(seaBattleStrings);
  const { program, stop, calculator } = classic.state.value;
  const next = nextProgram().id;
  // Until the first С/П there is no game to spoil, so a change of program takes effect at once.
  useEffect(() => {
    if (calculator && !stop && next !== program) classic.reload();
  }, [next, program, calculator === null]);
  return (
    <ModeLayout
      calculator={classic.calculator}
      program={program}
      wayBack={
        <WayBack
          replaced={classic.kept}
          label={t.earlierGame}
          describe={({ own, enemy }) =>
            t.classicGame(Object.keys(own).length + Object.keys(enemy).length)}
          present={classic.state.value}
          onRestore={(state) => classic.resume(state)}
        />
      }
    >
      <ClassicAdvice classic={classic} />
      <ScratchBoards classic={classic} />
    </ModeLayout>
  );
}

type Strings = typeof seaBattleStrings.en;

/** What the last answer means, and what to press next. */
function ClassicAdvice({ classic }: { classic: ClassicGame }): VNode {
  const t = useStrings(seaBattleStrings);
  const isRunning = classic.calculator.view.value.status === "running";
  const [news, advice] = isRunning ? [t.thinking] : adviceOn(t, classic.state.value);
  return (
    <div class="sea-advice stack">
      <div class="sea-lead sea-status">
        <p role="status">
          <strong>{news}</strong>
          <span>{advice}</span>
        </p>
      </div>
      <Warnings classic={classic} />
    </div>
  );
}

function adviceOn(
  { answers, classic }: Strings,
  { program, stop }: ClassicState,
): [string, string] {
  if (!stop) return [classic.ready, classic.begin];
  const answer = readAnswer(stop.display);
  if (answer.kind === "error") {
    const isShot = stop.cell === BAD_SHOT_CELL[program];
    return [answers.error, isShot ? classic.badShot[program] : classic.badStart];
  }
  if (!WAITING_CELLS[program].includes(stop.cell)) return [answers.other, classic.goOn];
  if (answer.kind === "shot") return [answers.shot(answer.square), classic.afterShot];
  if (answer.kind === "hit") return [answers.hit(answer.left), classic.afterHit];
  return [answers[answer.kind], classic.afterEnd];
}

function Warnings({ classic }: { classic: ClassicGame }): VNode | null {
  const t = useStrings(seaBattleStrings).classic;
  const view = classic.calculator.view.value;
  const { program, calculator } = classic.state.value;
  const isIntact = program === "own" ? holdsProgram(view, OWN_PROGRAM) : isPublished(view.program);
  if (!isIntact && calculator && classic.calculator.saved) {
    return (
      <Notice tone="warning">
        <div class="row">
          <p>{t.erased}</p>
          <button type="button" class="button" onClick={() => classic.reload()}>{t.reload}</button>
        </div>
      </Notice>
    );
  }
  const isOutOfSquares = publishedMaps(view.registers).fired.length === SQUARES;
  const fault = program === "published" &&
    (view.registers.c.startsWith("-") ? t.negative : isOutOfSquares && t.noSquares);
  const words = [classic.calculator.gaveUp.value && t.gaveUp, fault].filter(Boolean).join(" ");
  return words ? <Notice tone="warning">{words}</Notice> : null;
}

/** Two boards for the reader's notes. The calculator knows nothing of them. */
function ScratchBoards({ classic }: { classic: ClassicGame }): VNode {
  const t = useStrings(seaBattleStrings);
  const state = classic.state.value;
  return (
    <div class="sea-boards">
      {(["enemy", "own"] as const).map((owner) => (
        <SeaBoard
          key={owner}
          owner={owner}
          title={t[`${owner}Board`]}
          marks={state[owner]}
          onPick={(square) => classic.cycleMark(owner, square)}
        />
      ))}
      <p class="sea-notes-help muted">{t.classic.notes}</p>
    </div>
  );
}
