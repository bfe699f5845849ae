import type { ComponentChildren, VNode } from "preact";
import type { Frame, RegisterLabel } from "../../../engine/mk61/recording/recording.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { IconButton } from "../../../platform/ui/icon.tsx";
import { PAUSE, PLAY, RESTART, STEP_BACK, STEP_FORWARD } from "../../../platform/ui/icons.ts";
import { Display } from "../display.tsx";
import { RegisterRow } from "../register_row.tsx";
import type { Playhead } from "./playback.ts";
import { mk61ExampleStrings } from "./strings.ts";

interface MiniCalculatorProps {
  frame: Frame;
  registers: readonly RegisterLabel[];
  playhead: Playhead;
  /** A few words beside the buttons. */
  status: ComponentChildren;
  /** Goes inside the case, under the numbers. */
  keypad: ComponentChildren;
  /** What has just happened. */
  children: ComponentChildren;
}

/** A calculator cut down to its display and the numbers that matter, with buttons to play it. */
export function MiniCalculator(
  { frame, registers, playhead, status, keypad, children }: MiniCalculatorProps,
): VNode {
  const t = useStrings(mk61ExampleStrings);
  const { index, playing, seek, toggle } = playhead;
  return (
    <div class="example-scene">
      <Pocket frame={frame} registers={registers} busy={playing}>{keypad}</Pocket>
      <div class="example-transport">
        <IconButton shape={RESTART} label={t.restart} onClick={() => seek(0)} />
        <IconButton shape={STEP_BACK} label={t.back} onClick={() => seek(index - 1)} />
        <IconButton
          class="primary"
          shape={playing ? PAUSE : PLAY}
          label={playing ? t.pause : t.play}
          onClick={toggle}
        />
        <IconButton shape={STEP_FORWARD} label={t.step} onClick={() => seek(index + 1)} />
        <p class="example-status">{status}</p>
      </div>
      <p class="mk61-next" aria-live={playing ? "off" : "polite"}>{children}</p>
    </div>
  );
}

interface PocketProps extends Pick<MiniCalculatorProps, "frame" | "registers"> {
  /** Whether a running program makes the display flicker. */
  busy: boolean;
  children?: ComponentChildren;
}

/** The case, with the display and the numbers. */
export function Pocket({ frame, registers, busy, children }: PocketProps): VNode {
  return (
    <div class="mk61-pocket" data-theme="dark">
      <Display text={frame.display} busy={frame.running && busy} />
      <dl class="mk61-values" data-many={registers.length > 8}>
        {registers.map((register) => (
          <RegisterRow key={register} name={register} text={frame.values[register]!} />
        ))}
      </dl>
      {children}
    </div>
  );
}
