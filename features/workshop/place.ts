import { effect } from "@preact/signals";
import type { GameTypes } from "../../engine/contest/game.ts";
import { START } from "../../engine/contest/timeline/moment.ts";
import { SPEEDS } from "../../platform/arena/playback_clock.ts";
import { reloadIfBlocked, storageProblem } from "../../platform/store/store.ts";
import { pinToTab, recallInTab, rememberInTab } from "../../platform/store/tab_state.ts";
import { type Place, placeSchema, type Setup, setupSchema } from "./setup.ts";
import type { Workshop } from "./workshop.ts";

const SAVE_DELAY = 500;

/** Opens the workshop as it was left. After a while away, it plays the battle from the start. */
export async function restorePlace<T extends GameTypes>(workshop: Workshop<T>): Promise<void> {
  const { arena, game, draft, setup } = workshop;
  const [place, stored] = await Promise.all([
    recallInTab(`${game.id}/place`, placeSchema),
    recallInTab(`${game.id}/setup`, setupSchema),
    draft.loaded,
  ]);
  if (stored && setup.peek() === workshop.firstSetup) setup.value = stored as Setup<T>;
  reloadIfBlocked(async () => {
    const late = await recallInTab(`${game.id}/setup`, setupSchema);
    if (late && setup.peek() === workshop.firstSetup) workshop.change(late as Setup<T>);
  });
  if (!place) return workshop.open(START, true);

  workshop.fighter.value = { name: place.goodName ?? draft.name.peek(), text: place.goodText };
  arena.speed.value = SPEEDS[place.speed] ?? game.firstVisit.speed;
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

/** Saves each setup, until the result is called. A link in another tab then changes nothing here. */
export function keepSetup<T extends GameTypes>(workshop: Workshop<T>): () => void {
  const key = `${workshop.game.id}/setup`;
  return workshop.setup.subscribe((setup) => {
    if (setup !== workshop.firstSetup) rememberInTab(key, setup);
    else if (storageProblem.peek() !== "blocked") pinToTab(key, null);
  });
}

/** Saves the place whenever the workshop comes to rest or is left, until the result is called. */
export function keepPlace<T extends GameTypes>(workshop: Workshop<T>): () => void {
  const { arena, game, fighter, tab } = workshop;
  const present = (): Place => ({
    moment: arena.frame.value?.moment ?? START,
    playing: arena.playing.value,
    speed: SPEEDS.indexOf(arena.speed.value),
    selected: arena.selected.value,
    breakpoints: arena.breakpoints.value,
    tab: tab.value,
    goodText: fighter.value.text,
    goodName: fighter.value.name,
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
