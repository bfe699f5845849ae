import { effect } from "@preact/signals";
import type { GameTypes } from "../../engine/contest/game.ts";
import { SPEEDS } from "../../platform/arena/playback_clock.ts";
import { reloadIfBlocked, storageProblem } from "../../platform/store/store.ts";
import { pinToTab, recallInTab, rememberInTab } from "../../platform/store/tab_state.ts";
import { leaveLink } from "./links.ts";
import { type SavedView, savedViewSchema, type Setup, setupSchema } from "./setup.ts";
import type { Workshop } from "./workshop.ts";

const SAVE_DELAY = 500;

/** Opens the workshop as it was left. After a while away, it plays the battle from the start. */
export async function restoreView<T extends GameTypes>(workshop: Workshop<T>): Promise<void> {
  const { arena, game, draft, setup } = workshop;
  const [view, stored] = await Promise.all([
    recallInTab(`${game.id}/place`, savedViewSchema),
    recallInTab(`${game.id}/setup`, setupSchema),
    draft.loaded,
  ]);
  if (stored && setup.peek() === workshop.firstSetup) setup.value = stored as Setup<T>;
  reloadIfBlocked(async () => {
    const late = await recallInTab(`${game.id}/setup`, setupSchema);
    if (late && setup.peek() === workshop.firstSetup) workshop.change(late as Setup<T>);
  });
  if (!isContinuation()) leaveLink(workshop);
  if (!view) return void workshop.playFromOpening();

  workshop.playingBot.value = { name: view.goodName ?? draft.name.peek(), text: view.goodText };
  arena.speed.value = SPEEDS[view.speed] ?? game.firstVisit.speed;
  if (!isContinuation()) return void workshop.playFromOpening();

  workshop.tab.value = view.tab;
  arena.selected.value = view.selected;
  // They are places in the text that was fighting, which another tab may have edited since.
  const isSameText = workshop.isStale.peek() || draft.text.peek() === view.goodText;
  arena.breakpoints.value = isSameText ? view.breakpoints : [];
  workshop.open(view.moment, view.playing);
}

/** A reload, Back, or the language switch, as opposed to arriving from another page. */
function isContinuation(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const page = (path: string): string => path.slice(path.lastIndexOf("/"));
  return navigation?.type !== "navigate" || page(document.referrer) === page(location.pathname);
}

/** Saves each setup, until the result is called. A link in another tab then changes nothing here. */
export function keepSetup<T extends GameTypes>(workshop: Workshop<T>): () => void {
  const key = `${workshop.game.id}/setup`;
  const isBlocked = (): boolean => storageProblem.peek() === "blocked";
  // The stored setup may hold a drawn start, which is kept nowhere else.
  const isMissed = isBlocked() && workshop.setup.peek() === workshop.firstSetup;
  const missedAt = isMissed ? Date.now() : undefined;
  return workshop.setup.subscribe((setup) => {
    if (setup !== workshop.firstSetup) {
      rememberInTab(key, setup, isBlocked() ? missedAt : undefined);
    } else if (!isBlocked()) pinToTab(key, null);
  });
}

/** Saves the view whenever the workshop comes to rest or is left, until the result is called. */
export function keepView<T extends GameTypes>(workshop: Workshop<T>): () => void {
  const { arena, game, playingBot, tab } = workshop;
  const present = (): SavedView => ({
    moment: arena.watchedMoment,
    playing: arena.playing.value,
    speed: SPEEDS.indexOf(arena.speed.value),
    selected: arena.selected.value,
    breakpoints: arena.breakpoints.value,
    tab: tab.value,
    goodText: playingBot.value.text,
    goodName: playingBot.value.name,
  });
  const save = (): void => {
    if (arena.frame.peek()) rememberInTab(`${game.id}/place`, present());
  };

  const stop = effect(() => {
    present();
    const timer = setTimeout(save, SAVE_DELAY);
    return () => clearTimeout(timer);
  });
  const listeners = new AbortController();
  addEventListener("pagehide", save, listeners);
  document.addEventListener("visibilitychange", save, listeners);
  return () => {
    stop();
    listeners.abort();
  };
}
