import type { ComponentChildren, VNode } from "preact";
import type { GameTypes } from "../../engine/contest/game.ts";
import type { Arena } from "../../platform/arena/arena.ts";
import { PlayButtons } from "../../platform/arena/play_buttons.tsx";
import { SPEEDS } from "../../platform/arena/playback_clock.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { workshopStrings } from "./strings.ts";

interface TransportProps<T extends GameTypes> {
  arena: Arena<T>;
  /** Further buttons, after the speed. */
  children: ComponentChildren;
}

export function Transport<T extends GameTypes>({ arena, children }: TransportProps<T>): VNode {
  const t = useStrings(workshopStrings);
  const speed = arena.speed.value;
  return (
    <div class="transport">
      <PlayButtons arena={arena} />
      <div class="transport-speed">
        <input
          type="range"
          min={0}
          max={SPEEDS.length - 1}
          value={SPEEDS.indexOf(speed)}
          aria-label={t.speed}
          aria-valuetext={t.speedValue(speed)}
          title={`${t.speed}: ${t.speedValue(speed)}`}
          onInput={(event) => arena.speed.value = SPEEDS[event.currentTarget.valueAsNumber]}
        />
        <span aria-hidden="true">{t.speedShort(speed)}</span>
      </div>
      {children}
    </div>
  );
}
