import { useEffect, useRef, useState } from "preact/hooks";
import type { GameTypes } from "../../../engine/contest/game.ts";
import { Arena } from "../../../platform/arena/arena.ts";

const EDIT_DELAY = 350;

interface Wishes {
  near: boolean;
  speed: number;
  follow: number | null;
  /** Whether a changed scenario plays at once, so that an edit's effect is seen. */
  eager: boolean;
}

/** An arena that loads only near the screen, rests away from it, and follows its scenario. */
export function useExampleArena<T extends GameTypes>(scenario: object, wishes: Wishes): Arena<T> {
  const { near, speed, follow, eager } = wishes;
  const [arena] = useState(() => new Arena<T>());
  const loaded = useRef<string>();
  const wanted = JSON.stringify(scenario);

  useEffect(() => {
    if (!near) return arena.pause();
    if (loaded.current === wanted) return;
    const isFirst = loaded.current === undefined;
    const timer = setTimeout(async () => {
      loaded.current = wanted;
      arena.speed.value = speed;
      arena.selected.value = follow;
      arena.pause();
      await arena.load(scenario);
      if (eager && !isFirst && arena.problems.peek().length === 0) arena.play();
    }, isFirst ? 0 : EDIT_DELAY);
    return () => clearTimeout(timer);
  }, [near, wanted]);

  return arena;
}
