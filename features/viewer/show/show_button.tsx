import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Hill } from "../../../engine/contest/tournament/tournament.ts";
import { useGame } from "../../../platform/game_views.ts";
import type { Bilingual } from "../../../platform/language.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { Icon, IconButton } from "../../../platform/ui/icon.tsx";
import { CLOSE } from "../../../platform/ui/icons.ts";
import { uiStrings } from "../../../platform/ui/strings.ts";
import { Loaded } from "../loaded.tsx";

const en = {
  show: "Show",
  about: "Watch the best bots play a knockout on the full screen",
  fullScreen: "Full screen",
};

const ru: typeof en = {
  show: "Показ",
  about: "Смотреть на весь экран, как лучшие боты играют на вылет",
  fullScreen: "На весь экран",
};

const strings: Bilingual<typeof en> = { en, ru };

const SCREEN = "M3.5 4.5h17v11h-17zM12 15.5v4M8 19.5h8M10.5 7.8v4.4l3.7-2.2z";
const CORNERS = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";

/** Plays a hill's best bots as a knockout, for a projector. The show loads when it is pressed. */
export function ShowButton({ hill }: { hill: Hill }): VNode {
  const t = useStrings(strings);
  // The show keeps the hill that it began with, whatever happens to the page behind it.
  const [shown, setShown] = useState<Hill | null>(null);
  return (
    <>
      <button
        type="button"
        class="button show-button"
        title={t.about}
        disabled={hill.matches.length === 0}
        onClick={() => setShown(hill)}
      >
        <Icon shape={SCREEN} />
        {t.show}
      </button>
      {shown && <ShowScreen hill={shown} onClose={() => setShown(null)} />}
    </>
  );
}

/** It opens at once, since a browser grants the full screen only just after a tap. */
function ShowScreen({ hill, onClose }: { hill: Hill; onClose(): void }): VNode {
  const t = useStrings(strings);
  const { close } = useStrings(uiStrings);
  const game = useGame(hill.plan.conditions.game);
  const dialog = useRef<HTMLDialogElement>(null);
  const screen = useRef<HTMLDivElement>(null);
  // Where it is refused, the dialog still fills the window.
  const fillScreen = (): void => void screen.current!.requestFullscreen?.().catch(() => {});

  useLayoutEffect(() => {
    const opened = dialog.current!;
    opened.showModal();
    fillScreen();
    return () => opened.close();
  }, []);
  useBackToClose(onClose);

  return (
    <dialog
      ref={dialog}
      class="show"
      aria-label={t.show}
      onClose={(event) => event.currentTarget.isConnected && onClose()}
    >
      <div ref={screen} class="show-screen">
        <Loaded load={() => Promise.all([import("./show.tsx"), game.loadBoard()])}>
          {([{ Show }, board]) => <Show hill={hill} board={board} onClose={onClose} />}
        </Loaded>
        <div class="show-window">
          {document.fullscreenEnabled && (
            <IconButton
              class="show-fill"
              shape={CORNERS}
              label={t.fullScreen}
              onClick={fillScreen}
            />
          )}
          <IconButton shape={CLOSE} label={close} onClick={onClose} />
        </div>
      </div>
    </dialog>
  );
}

/** The show looks like a page of its own, so it has an entry in the history, and Back leaves it. */
function useBackToClose(onClose: () => void): void {
  useLayoutEffect(() => {
    // A reload during a show leaves its entry behind.
    if (!history.state?.isShow) history.pushState({ ...history.state, isShow: true }, "");
    addEventListener("popstate", onClose);
    return () => {
      removeEventListener("popstate", onClose);
      if (history.state?.isShow) history.back();
    };
  }, []);
}
