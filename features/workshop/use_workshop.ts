import { useComputed, useSignalEffect } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { GameTypes } from "../../engine/contest/game.ts";
import type { BattleViews } from "../../platform/game_views.ts";
import { useSite } from "../../platform/site_context.tsx";
import { keepSetup, keepView, restoreView } from "./saved_view.ts";
import { Workshop } from "./workshop.ts";

/** In milliseconds: how long the first battle has the network and the processor to itself. */
const HEAD_START = 400;

/** Makes a page's workshop, and opens it where it was left. */
export function useWorkshop<T extends GameTypes>(game: BattleViews<T["program"]>): Workshop<T> {
  const { lang } = useSite();
  const [workshop] = useState(() => new Workshop<T>(game, lang));
  useEffect(() => {
    const stops = restoreView(workshop).then(() => {
      workshop.ready.value = true;
      return [workshop.followDraft(), keepSetup(workshop), keepView(workshop)];
    });
    return () => {
      stops.then((all) => all.forEach((stop) => stop()));
      workshop.arena.close();
    };
  }, []);

  const { frame, progress, problems } = workshop.arena;
  const hasAnswered = useComputed(() =>
    frame.value !== null || progress.value !== null || problems.value.length > 0
  );
  useSignalEffect(() => {
    if (!hasAnswered.value) return;
    const timer = setTimeout(() => workshop.hasBegun.value = true, HEAD_START);
    return () => clearTimeout(timer);
  });
  return workshop;
}
