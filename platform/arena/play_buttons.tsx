import type { VNode } from "preact";
import { type GameTypes, START } from "../../engine/contest/game.ts";
import { useStrings } from "../site_context.tsx";
import { IconButton } from "../ui/icon.tsx";
import { PAUSE, PLAY, RESTART, STEP_BACK, STEP_FORWARD } from "../ui/icons.ts";
import type { Arena } from "./arena.ts";
import { arenaStrings } from "./strings.ts";

interface PlayButtonsProps<T extends GameTypes> {
  arena: Arena<T>;
  /** For a screen that has a button of its own to play and pause. */
  stepsOnly?: boolean;
}

export function PlayButtons<T extends GameTypes>({ arena, stepsOnly }: PlayButtonsProps<T>): VNode {
  const t = useStrings(arenaStrings);
  const playing = arena.playing.value;
  return (
    <>
      <IconButton shape={RESTART} label={t.restart} onClick={() => arena.seek(START)} />
      <IconButton shape={STEP_BACK} label={t.tickBack} onClick={() => arena.stepTick(-1)} />
      {!stepsOnly && (
        <IconButton
          class="primary"
          shape={playing ? PAUSE : PLAY}
          label={playing ? t.pause : t.play}
          onClick={() => arena.toggle()}
        />
      )}
      <IconButton shape={STEP_FORWARD} label={t.tickForward} onClick={() => arena.stepTick(1)} />
    </>
  );
}
