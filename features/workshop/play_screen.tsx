// The screen on which a bot is played with: its board, its editor and its score, all in sight.
import type { Signal } from "@preact/signals";
import type { ComponentChildren, RefObject, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Bilingual } from "../../platform/language.ts";
import { useStrings } from "../../platform/site_context.tsx";

const strings: Bilingual<{ enlargeBoard: string }> = {
  en: { enlargeBoard: "Make the field larger" },
  ru: { enlargeBoard: "Увеличить поле" },
};

/** What the player used last. On a small screen it gets the room. */
export type Attention = "board" | "panel";

interface PlayScreenProps {
  attention: Signal<Attention>;
  /** The open panel works on the board, as a sandbox does, so the two share the room. */
  shared?: boolean;
  /** The bot's name and what can be done with it. On a phone it stands in the site's header. */
  title: ComponentChildren;
  notices: ComponentChildren;
  sides: ComponentChildren;
  board: ComponentChildren;
  controls: ComponentChildren;
  score: ComponentChildren;
  /** The panel: `Tabs`, with the editor first. */
  children: ComponentChildren;
}

export function PlayScreen(props: PlayScreenProps): VNode {
  const { attention, shared } = props;
  const t = useStrings(strings);
  const root = useVisibleArea();
  // Never as a finger comes down: the page would move under it, and the tap would miss.
  const usePanel = (): void => void (attention.value = "panel");
  return (
    <div ref={root} class="play" data-attention={shared ? "both" : attention.value}>
      <div class="play-title">{props.title}</div>
      <div class="play-notices">{props.notices}</div>
      <div class="play-sides">{props.sides}</div>
      <div class="play-stage">
        <div class="play-board">
          {props.board}
          <button
            type="button"
            class="play-enlarge"
            aria-label={t.enlargeBoard}
            onClick={() => attention.value = "board"}
          />
        </div>
      </div>
      <div class="play-controls">{props.controls}</div>
      <div class="play-score">{props.score}</div>
      <div
        class="play-panel"
        onClickCapture={usePanel}
        onKeyUpCapture={usePanel}
        onInputCapture={usePanel}
        // A finger has begun to scroll it.
        onPointerCancel={usePanel}
      >
        {props.children}
      </div>
    </div>
  );
}

/** In CSS pixels, upright and on its side: with less height, a keyboard must be up. */
const TYPING_BELOW = { upright: 460, sideways: 260 };
const SIDEWAYS_FROM_WIDTH = 512;

/**
 * Keeps the screen within what is visible. Safari leaves the page as tall as it was when its
 * keyboard comes up, so no media query can tell.
 */
function useVisibleArea(): RefObject<HTMLDivElement> {
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const viewport = globalThis.visualViewport!;
    const measure = (): void => {
      // The player has zoomed the whole page, to read it.
      if (viewport.scale > 1.01) return;
      const { height, width, offsetTop } = viewport;
      const { style } = root.current!;
      style.setProperty("--screen", `${height}px`);
      style.setProperty("--screen-top", `${offsetTop}px`);
      const isShort = height < TYPING_BELOW[width < SIDEWAYS_FROM_WIDTH ? "upright" : "sideways"];
      root.current!.toggleAttribute("data-short", isShort);
    };
    measure();
    const listening = new AbortController();
    for (const type of ["resize", "scroll"]) viewport.addEventListener(type, measure, listening);
    return () => listening.abort();
  }, []);
  return root;
}
