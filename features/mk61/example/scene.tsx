import type { ComponentChildren, VNode } from "preact";
import type { Frame, Place } from "../../../engine/mk61/rehearsal/types.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { IconButton } from "../../../platform/ui/icon.tsx";
import { PAUSE, PLAY, RESTART, STEP_BACK, STEP_FORWARD } from "../../../platform/ui/icons.ts";
import { Display } from "../display.tsx";
import { ReadingRow } from "../reading_row.tsx";
import { mk61ExampleStrings } from "./example_strings.ts";
import type { Playhead } from "./use_playhead.ts";

interface SceneProps {
  frame: Frame;
  places: readonly Place[];
  playhead: Playhead;
  /** A few words beside the buttons. */
  status: ComponentChildren;
  /** Goes inside the case, under the numbers. */
  keypad: ComponentChildren;
  /** What has just happened. */
  children: ComponentChildren;
}

/** A calculator cut down to its display and the numbers that matter, with buttons to play it. */
export function Scene({ frame, places, playhead, status, keypad, children }: SceneProps): VNode {
  const t = useStrings(mk61ExampleStrings);
  const { index, playing, seek, toggle } = playhead;
  return (
    <div class="example-scene">
      <div class="mk61-pocket" data-theme="dark">
        <Display text={frame.display} busy={frame.running && playing} />
        <dl class="mk61-values" data-many={places.length > 8}>
          {places.map((place) => (
            <ReadingRow
              key={place}
              name={place}
              text={frame.values[place]!}
            />
          ))}
        </dl>
        {keypad}
      </div>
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
