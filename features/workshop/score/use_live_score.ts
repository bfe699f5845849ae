import { useEffect, useState } from "preact/hooks";
import type { GameTypes } from "../../../engine/contest/game.ts";
import type { Workshop } from "../workshop.ts";
import { LiveScore } from "./live_score.ts";

/** Makes a workshop's score, which starts once what was stored is back. */
export function useLiveScore<T extends GameTypes>(workshop: Workshop<T>): LiveScore<T> {
  const [score] = useState(() => new LiveScore(workshop));
  const isReady = workshop.ready.value;
  useEffect(() => {
    if (!isReady) return;
    const started = score.start();
    return () => void started.then((stop) => stop());
  }, [isReady]);
  return score;
}
