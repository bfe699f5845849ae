import { useEffect, useMemo } from "preact/hooks";
import type { GameTypes } from "../../../engine/contest/game.ts";
import { useLazy } from "../../../platform/ui/use_lazy.ts";
import type { Workshop } from "../workshop.ts";
import type { LiveScore } from "./live_score.ts";

/** A workshop's score. It is undefined until the first battle is on the board. */
export function useLiveScore<T extends GameTypes>(workshop: Workshop<T>): LiveScore<T> | undefined {
  const loaded = useLazy(workshop.hasBegun.value, () => import("./live_score.ts"));
  const score = useMemo(() => loaded && new loaded.LiveScore(workshop), [loaded]);
  useEffect(() => {
    const started = score?.start();
    return () => void started?.then((stop) => stop());
  }, [score]);
  return score;
}
