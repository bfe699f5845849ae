import { effect } from "@preact/signals";
import type { GameTypes } from "../../engine/contest/game.ts";
import { START } from "../../engine/contest/timeline/moment.ts";
import { SPEEDS } from "../arena/pace.ts";
import { type StoredSignal, storedSignal } from "../store/stored_signal.ts";
import { type Place, placeSchema } from "./setup.ts";
import type { Workshop } from "./workshop.ts";

const SAVE_DELAY = 500;

function storedPlace(game: string): StoredSignal<Place | null> {
  return storedSignal(`${game}/place`, placeSchema, null);
}

/** Opens the workshop as it was left. After a while away, it plays the battle from the start. */
export async function restorePlace<T extends GameTypes>(workshop: Workshop<T>): Promise<void> {
  const { arena, config, draft, setup } = workshop;
  const stored = storedPlace(config.game);
  await Promise.all([draft.loaded, setup.ready, stored.ready]);
  const place = stored.peek();
  if (!place) return workshop.open(START, true);

  workshop.goodText.value = place.goodText;
  arena.speed.value = SPEEDS[place.speed] ?? config.speed;
  if (!isContinuation()) return workshop.open(START, true);

  workshop.tab.value = place.tab;
  arena.selected.value = place.selected;
  arena.breakpoints.value = place.breakpoints;
  workshop.open(place.moment, place.playing);
}

/** A reload, Back, or the language switch, as opposed to arriving from another page. */
function isContinuation(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const page = (path: string): string => path.slice(path.lastIndexOf("/"));
  return navigation?.type !== "navigate" || page(document.referrer) === page(location.pathname);
}

/** Saves the place whenever the workshop comes to rest or is left, until the result is called. */
export function keepPlace<T extends GameTypes>(workshop: Workshop<T>): () => void {
  const { arena, config, goodText, tab } = workshop;
  const present = (): Place => ({
    moment: arena.frame.value?.moment ?? START,
    playing: arena.playing.value,
    speed: SPEEDS.indexOf(arena.speed.value),
    selected: arena.selected.value,
    breakpoints: arena.breakpoints.value,
    tab: tab.value,
    goodText: goodText.value,
  });
  const save = (): void => {
    if (arena.frame.peek()) storedPlace(config.game).value = present();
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
